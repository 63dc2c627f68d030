# A provider of Cluster API makes nodes, so it keeps the control plane.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boxmachines.infrastructure.cluster.x-k8s.io}
spec: {group: infrastructure.cluster.x-k8s.io}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: box}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: box}
subjects:
- {kind: ServiceAccount, name: box, namespace: box-system}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: box-controller-manager, namespace: box-system}
spec:
  replicas: 1
  selector:
    matchLabels: {cluster.x-k8s.io/provider: infrastructure-box}
  template:
    metadata:
      labels: {cluster.x-k8s.io/provider: infrastructure-box}
    spec:
      containers:
      - {name: main, image: 'example.test/box-controller-manager:1'}
      serviceAccountName: box
      tolerations:
      - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
