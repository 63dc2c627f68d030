# A guess does not put pods under a disruption budget on a single node.
apiVersion: apps/v1
kind: Deployment
metadata: {name: alerts, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: alerts}
  template:
    metadata:
      labels: {app: alerts}
    spec:
      containers:
      - {name: main, image: 'example.test/alerts:1'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: alerts, namespace: monitoring}
spec:
  selector:
    matchLabels: {app: alerts}
  minAvailable: 1
