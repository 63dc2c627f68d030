# An operator with its CRD and ClusterRoleBinding names its account in `serviceAccount`, the older spelling that the API server still takes.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kilns.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: kilns, kind: Kiln}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object}
---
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
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: kiln}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kiln}
    spec:
      serviceAccount: kiln
      containers:
      - {name: kiln, image: 'example/kiln:1'}
