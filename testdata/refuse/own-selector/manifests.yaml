# A stated role cannot work with what the chart asks for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
  annotations: {podplace/role: infra}
spec:
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      nodeSelector: {disk: ssd}
      containers:
      - name: main
        image: example.com/api:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  annotations: {podplace/role: worker}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      nodeSelector: {node-role.kubernetes.io/infra: ""}
      containers:
      - name: main
        image: example.com/web:1
