# The Pending pod uses up one of maxUnavailable.
apiVersion: apps/v1
kind: Deployment
metadata: {name: door, namespace: shop, annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"Deployment","role":"router","stated":true,"edits":[{"path":"/spec/replicas","was":1,"set":3},{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":2}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"door"}},"topologyKey":"kubernetes.io/hostname"}]}}}]}'}}
spec:
  replicas: 3
  selector: {matchLabels: {app: door}}
  template:
    metadata: {labels: {app: door}}
    spec:
      containers: [{name: main, image: 'example/door:2'}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: door
            topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 2
