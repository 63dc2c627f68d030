# Charts render null and empty fields.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
  annotations: {podplace/role: infra}
spec:
  replicas: 2
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      nodeSelector: {}
      tolerations: []
      affinity:
        nodeAffinity:
        podAntiAffinity: null
      containers:
      - name: main
        image: example.com/api:1
