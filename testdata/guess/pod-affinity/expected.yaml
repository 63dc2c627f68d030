# A follower stays able to reach its target, in the stream or not.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docker-registry
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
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
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: follower
  namespace: shop
spec:
  selector:
    matchLabels: {app: follower}
  template:
    metadata:
      labels: {app: follower}
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: docker-registry}}}
      containers:
      - name: main
        image: example.com/follower:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: stray
  namespace: shop
spec:
  selector:
    matchLabels: {app: stray}
  template:
    metadata:
      labels: {app: stray}
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: elsewhere}}}
      containers:
      - name: main
        image: example.com/stray:1
