# The default selector leaves the router one of its two nodes.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - name: main
        image: example.com/traefik:1
