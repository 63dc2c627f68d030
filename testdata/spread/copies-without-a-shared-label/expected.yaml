# `revision` changes with each upgrade, so nothing is left to select both by.
apiVersion: apps/v1
kind: Deployment
metadata: {name: a, namespace: logging, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  replicas: 1
  selector:
    matchLabels: {name: a, revision: "3"}
  template:
    metadata:
      labels: {name: a, revision: "3"}
    spec:
      containers:
      - {name: main, image: "app"}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: b, namespace: logging, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  replicas: 1
  selector:
    matchLabels: {name: b, revision: "3"}
  template:
    metadata:
      labels: {name: b, revision: "3"}
    spec:
      containers:
      - {name: main, image: "app"}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
