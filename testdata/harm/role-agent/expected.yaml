# An agent tolerates what the policy knows of, and never a taint that only the nodes show.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: store-node
  namespace: monitoring
  annotations: {podplace/role: agent, podplace/placed: '{"v":1,"kind":"DaemonSet","role":"agent","stated":true,"edits":[{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"},{"key":"gpu","operator":"Exists"}]}]}'}
spec:
  selector:
    matchLabels: {app: store-node}
  template:
    metadata:
      labels: {app: store-node}
    spec:
      containers:
      - name: main
        image: example.com/store-node:1
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      - key: gpu
        operator: Exists
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dash
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app: dash}
  template:
    metadata:
      labels: {app: dash}
    spec:
      volumes:
      - {name: s, csi: {driver: store.example.com}}
      containers:
      - name: main
        image: example.com/dash:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
