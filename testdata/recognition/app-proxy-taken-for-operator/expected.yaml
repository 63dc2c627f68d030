# An application's release has a CRD for its routes, and a proxy that may only read them.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: labroutes.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: labroutes, kind: LabRoute}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: lab-proxy}
rules:
- apiGroups: [example.com]
  resources: [labroutes]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: lab-proxy}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: lab-proxy}
subjects:
- {kind: ServiceAccount, name: lab-proxy, namespace: team}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lab
  labels: {app.kubernetes.io/name: lab, app.kubernetes.io/instance: lab}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lab, app.kubernetes.io/instance: lab}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lab, app.kubernetes.io/instance: lab}
    spec:
      containers:
      - {name: lab, image: 'example/lab:1'}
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
metadata:
  name: lab-proxy
  labels: {app.kubernetes.io/name: lab-proxy, app.kubernetes.io/instance: lab}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: lab-proxy, app.kubernetes.io/instance: lab}
  template:
    metadata:
      labels: {app.kubernetes.io/name: lab-proxy, app.kubernetes.io/instance: lab}
    spec:
      serviceAccountName: lab-proxy
      containers:
      - {name: lab-proxy, image: 'example/lab-proxy:1'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
