# Karpenter would keep a node for each of eight pods that prefer one.
apiVersion: apps/v1
kind: Deployment
metadata: {name: querier, namespace: monitoring}
spec:
  replicas: 8
  selector:
    matchLabels: {app: querier}
  template:
    metadata:
      labels: {app: querier}
    spec:
      containers:
      - name: main
        image: example.test/querier:1
        resources:
          requests: {cpu: 100m}
