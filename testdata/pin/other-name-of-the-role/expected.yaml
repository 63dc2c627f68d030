# A stated role replaces its own older label.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: legacy
  namespace: shop
  annotations: {podplace/role: controller, podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector/node-role.kubernetes.io~1control-plane","set":""},{"path":"/spec/template/spec/nodeSelector/node-role.kubernetes.io~1master","was":""},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}]}'}
spec:
  selector:
    matchLabels: {app: legacy}
  template:
    metadata:
      labels: {app: legacy}
    spec:
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      containers:
      - name: main
        image: example.com/legacy:1
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector/node-role.kubernetes.io~1infra","set":""},{"path":"/spec/template/spec/nodeSelector/region","was":"primary"},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}
spec:
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      containers:
      - name: main
        image: example.com/api:1
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
