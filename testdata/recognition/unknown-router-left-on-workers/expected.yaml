# An ingress controller that the catalogue lacks: an IngressClass, the right to write the status of Ingresses, a LoadBalancer Service on 80 and 443.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: doorway}
spec: {controller: example.com/doorway}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: doorway}
rules:
- apiGroups: [networking.k8s.io]
  resources: [ingresses]
  verbs: [get, list, watch]
- apiGroups: [networking.k8s.io]
  resources: [ingresses/status]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: doorway}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: doorway}
subjects:
- {kind: ServiceAccount, name: doorway, namespace: team}
---
apiVersion: v1
kind: Service
metadata: {name: doorway}
spec:
  type: LoadBalancer
  selector: {app.kubernetes.io/name: doorway}
  ports:
  - {name: p80, port: 80}
  - {name: p443, port: 443}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: doorway
  labels: {app.kubernetes.io/name: doorway}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"router","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: doorway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: doorway}
    spec:
      serviceAccountName: doorway
      containers:
      - {name: doorway, image: 'example/doorway:1'}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
