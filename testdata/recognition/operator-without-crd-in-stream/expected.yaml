# An operator whose CRDs are in the chart's crds/ folder or in another chart, so that a post-renderer never sees them. Its ClusterRole writes their status.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: kiln}
rules:
- apiGroups: [example.com]
  resources: [kilns, kilns/status, kilns/finalizers]
  verbs: [get, list, watch, update, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: kiln}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: kiln}
subjects:
- {kind: ServiceAccount, name: kiln, namespace: team}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kiln
  labels: {app.kubernetes.io/name: kiln}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kiln}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kiln}
    spec:
      serviceAccountName: kiln
      containers:
      - {name: kiln, image: 'example/kiln:1'}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
