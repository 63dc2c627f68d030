# What is switched off stays off.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
  annotations: {podplace/role: router}
spec:
  replicas: 0
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - name: main
        image: example.com/traefik:1
