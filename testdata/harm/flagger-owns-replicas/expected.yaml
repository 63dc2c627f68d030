# A Flagger Canary owns the replicas of its target.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: edge, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"router","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - {name: main, image: 'example.test/gate:1'}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: gate, namespace: edge}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: gate}
  service: {port: 80}
