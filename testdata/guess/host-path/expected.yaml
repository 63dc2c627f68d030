# Data on the host stays there; the system's own paths are on every node.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: store
  namespace: logging
spec:
  selector:
    matchLabels: {app: store}
  template:
    metadata:
      labels: {app: store}
    spec:
      volumes:
      - {name: host, hostPath: {path: /srv/es}}
      containers:
      - name: main
        image: example.com/store:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: viewer
  namespace: logging
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: viewer}
  template:
    metadata:
      labels: {app: viewer}
    spec:
      volumes:
      - {name: host, hostPath: {path: /var/log/pods}}
      containers:
      - name: main
        image: example.com/viewer:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
