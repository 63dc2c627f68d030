# An operator outside the catalogue is known by its cluster role.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.test}
spec:
  group: example.test
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: widgets}
rules:
  - {apiGroups: [example.test], resources: [widgets, widgets/status], verbs: [watch, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: operator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: widgets}
subjects:
  - {kind: ServiceAccount, name: operator, namespace: widgets}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: widgets, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  selector:
    matchLabels: {app: operator}
  template:
    metadata:
      labels: {app: operator}
    spec:
      containers:
        - {name: main, image: example.test/operator}
      serviceAccountName: operator
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: peers}
rules:
  - {apiGroups: [""], resources: [endpoints], verbs: [watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: finds-peers}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: peers}
subjects:
  - {kind: ServiceAccount, name: finds-peers, namespace: widgets}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: finds-peers, namespace: widgets, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  selector:
    matchLabels: {app: finds-peers}
  template:
    metadata:
      labels: {app: finds-peers}
    spec:
      containers:
        - {name: main, image: example.test/finds-peers}
      serviceAccountName: finds-peers
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: viewer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
subjects:
  - {kind: ServiceAccount, name: viewer, namespace: widgets}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: viewer, namespace: widgets, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  selector:
    matchLabels: {app: viewer}
  template:
    metadata:
      labels: {app: viewer}
    spec:
      containers:
        - {name: main, image: example.test/viewer}
      serviceAccountName: viewer
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: unbound, namespace: widgets, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  selector:
    matchLabels: {app: unbound}
  template:
    metadata:
      labels: {app: unbound}
    spec:
      containers:
        - {name: main, image: example.test/unbound}
      serviceAccountName: unbound
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
