# A term on managed-by would repel other releases.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docs
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: docs, app.kubernetes.io/managed-by: Helm}
  template:
    metadata:
      labels: {app: docs, app.kubernetes.io/managed-by: Helm}
    spec:
      containers:
      - name: main
        image: example.com/nginx:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: status
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: status, app.kubernetes.io/managed-by: Helm}
  template:
    metadata:
      labels: {app: status, app.kubernetes.io/managed-by: Helm}
    spec:
      containers:
      - name: main
        image: example.com/nginx:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
