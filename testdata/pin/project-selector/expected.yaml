# OpenShift 3 gives the default selector to a project that has none.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stated
  namespace: shop
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}
spec:
  selector:
    matchLabels: {app: stated}
  template:
    metadata:
      labels: {app: stated}
    spec:
      containers:
      - name: main
        image: example.com/stated:1
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: v1
kind: Namespace
metadata:
  name: monitoring
  labels: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: guessed
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: guessed}
  template:
    metadata:
      labels: {app: guessed}
    spec:
      containers:
      - name: main
        image: example.com/guessed:1
