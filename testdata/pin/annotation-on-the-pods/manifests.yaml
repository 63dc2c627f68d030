# Where a chart's podAnnotations put it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      annotations: {podplace/role: infra}
      labels: {app: api}
    spec:
      containers:
      - name: main
        image: example.com/api:1
