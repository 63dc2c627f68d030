# A toleration that the Namespace forbids is left out.
apiVersion: v1
kind: Namespace
metadata:
  name: logging
  annotations: {scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"key":"node.kubernetes.io/not-ready","operator":"Exists"},{"key":"node.kubernetes.io/unreachable","operator":"Exists"}]'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tail, namespace: logging, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}}]}'}}
spec:
  replicas: 1
  selector:
    matchLabels: {app: tail}
  template:
    metadata:
      labels: {app: tail}
    spec:
      containers:
      - {name: c, image: example.test/tail}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
