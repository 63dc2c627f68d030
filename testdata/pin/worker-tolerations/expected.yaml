# With no dedicated nodes to keep it off, a worker still gets its role's tolerations.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/tolerations","set":[{"key":"spot","operator":"Exists"}]}]}'}}
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - {name: main, image: "app"}
      tolerations:
      - key: spot
        operator: Exists
