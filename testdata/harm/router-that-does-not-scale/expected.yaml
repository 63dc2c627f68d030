# Pomerium keeps its sessions in memory, so it is pinned and not counted.
apiVersion: apps/v1
kind: Deployment
metadata: {name: pomerium, namespace: pomerium, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"router","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pomerium, app.kubernetes.io/component: proxy}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pomerium, app.kubernetes.io/component: proxy}
    spec:
      containers:
      - name: main
        image: pomerium/ingress-controller:v0.31.0
        args: [all-in-one]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
