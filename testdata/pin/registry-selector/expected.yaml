# The registry has a selector of its own; its console does not.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docker-registry
  namespace: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"kubernetes.io/hostname":"infra2"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: docker-registry}
  template:
    metadata:
      labels: {app: docker-registry}
    spec:
      containers:
      - name: main
        image: example.com/docker-registry:1
      nodeSelector:
        kubernetes.io/hostname: infra2
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: registry-console
  namespace: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: registry-console}
  template:
    metadata:
      labels: {app: registry-console}
    spec:
      containers:
      - name: main
        image: example.com/registry-console:1
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
