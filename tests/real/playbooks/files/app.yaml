apiVersion: v1
kind: Secret
metadata: {name: login}
stringData: {password: hunter2-new}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  annotations: {alert: "{{ $labels.x }} is down, é", sum: "{{ 6 * 7 }}"}
spec:
  selector:
    matchLabels: {router: router}
  template:
    metadata:
      labels: {router: router}
    spec:
      containers: [{name: router, image: router}]
