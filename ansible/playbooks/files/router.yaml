---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: default
spec:
  replicas: 1
  selector:
    matchLabels:
      router: router
  template:
    metadata:
      labels:
        router: router
    spec:
      containers:
        - name: router
          image: registry.k8s.io/pause:3.10
