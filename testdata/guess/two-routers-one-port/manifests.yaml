# Each would take every infra node, and both need port 80.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: inner
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: traefik, instance: inner}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik, instance: inner}
    spec:
      hostNetwork: true
      containers:
      - name: main
        image: example.com/inner:1
        ports:
        - {containerPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: outer
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: traefik, instance: outer}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik, instance: outer}
    spec:
      hostNetwork: true
      containers:
      - name: main
        image: example.com/outer:1
        ports:
        - {containerPort: 80}
