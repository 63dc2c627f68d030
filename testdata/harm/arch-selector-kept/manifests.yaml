# A workload that needs another architecture than its role's nodes is left alone.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: legacy
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: legacy
  template:
    metadata:
      labels:
        app: legacy
    spec:
      containers:
      - name: main
        image: example.test/legacy:1
      nodeSelector:
        kubernetes.io/arch: arm64
