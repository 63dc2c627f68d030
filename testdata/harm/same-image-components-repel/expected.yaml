# Workloads that share an image but run other commands are no scale group.
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
  name: tally-read
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: read
  template:
    metadata:
      labels:
        app: tally
        component: read
    spec:
      containers:
      - args:
        - --mode=read
        image: tally:1
        name: c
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
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
  name: tally-write
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
  template:
    metadata:
      labels:
        app: tally
        component: write
    spec:
      containers:
      - args:
        - --mode=write
        image: tally:1
        name: c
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
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
  name: tally-sweep
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: sweep
  template:
    metadata:
      labels:
        app: tally
        component: sweep
    spec:
      containers:
      - args:
        - --mode=sweep
        image: tally:1
        name: c
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
