# It stops a pod first, unless it is told to surge.
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: plain
  annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"CloneSet","role":"router","stated":true,"edits":[{"path":"/spec/replicas","was":1,"set":3},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"plain"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"plain"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  replicas: 3
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain}
    spec:
      containers:
        - {name: main, image: example.com/plain:1}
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
                  app: plain
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: plain
                topologyKey: topology.kubernetes.io/zone
---
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: surging
  annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"CloneSet","role":"router","stated":true,"edits":[{"path":"/spec/replicas","set":3},{"path":"/spec/updateStrategy/maxUnavailable","set":1},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"surging"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"surging"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  updateStrategy:
    maxSurge: 1
    maxUnavailable: 1
  selector:
    matchLabels: {app: surging}
  template:
    metadata:
      labels: {app: surging}
    spec:
      containers:
        - {name: main, image: example.com/surging:1}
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
                  app: surging
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: surging
                topologyKey: topology.kubernetes.io/zone
  replicas: 3
