# A DaemonSet that a taint keeps off the infra nodes is reported.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: store-node
  namespace: monitoring
spec:
  selector:
    matchLabels:
      app: store-node
  template:
    metadata:
      labels:
        app: store-node
    spec:
      containers:
      - name: main
        image: example.test/store-node:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dash
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: dash
  template:
    metadata:
      labels:
        app: dash
    spec:
      containers:
      - name: main
        image: example.test/dash:1
      volumes:
      - name: s
        csi:
          driver: store.example.test
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
