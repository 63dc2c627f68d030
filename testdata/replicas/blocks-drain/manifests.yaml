# The count leaves the budget no room.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
  annotations: {podplace/role: router}
spec:
  replicas: 5
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - name: main
        image: example.com/traefik:1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: traefik, namespace: shop}
spec:
  minAvailable: 3
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
