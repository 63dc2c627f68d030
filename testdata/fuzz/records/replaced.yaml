apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    podplace/placed: '{"v":1,"edits":[{"path":"/spec/replicas","was":1,"set":3},{"path":"/spec/template/spec/tolerations/-","set":{"key":"b"}}]}'
spec:
  replicas: 3
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {region: east}
      tolerations: [{key: a}, {key: b}]
      containers: [{image: web}]
