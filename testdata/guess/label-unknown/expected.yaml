# An Ansible inventory holds only some labels; OS and architecture are assumed.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fast
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: fast}
  template:
    metadata:
      labels: {app: fast}
    spec:
      nodeSelector: {disk: ssd}
      containers:
      - name: main
        image: example.com/fast:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: usual
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector/region","set":"infra"},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: usual}
  template:
    metadata:
      labels: {app: usual}
    spec:
      nodeSelector: {kubernetes.io/os: linux, kubernetes.io/arch: arm64, region: infra}
      containers:
      - name: main
        image: example.com/usual:1
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
  annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"Deployment","role":"router","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector/region","set":"infra"},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      nodeSelector: {disk: ssd, region: infra}
      containers:
      - name: main
        image: example.com/traefik:1
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
