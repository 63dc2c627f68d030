# It prefers the infra nodes already, and keeps its fallback.
apiVersion: apps/v1
kind: Deployment
metadata: {name: op, namespace: monitoring}
spec:
  replicas: 1
  selector:
    matchLabels: {app: op}
  template:
    metadata:
      labels: {app: op}
    spec:
      containers:
      - {name: main, image: 'example.test/op:1'}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - {key: node-role.kubernetes.io/infra, operator: Exists}
      tolerations:
      - {key: node-role.kubernetes.io/infra, operator: Exists}
