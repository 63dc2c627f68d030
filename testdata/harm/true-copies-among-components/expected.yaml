# Among workloads that share an image, only the true copies are kept apart.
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
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"tally","component":"write"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"tally","component":"write"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
  name: tally-write-a
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: a
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: a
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: tally
                component: write
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: tally
                  component: write
              topologyKey: topology.kubernetes.io/zone
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"tally","component":"write"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"tally","component":"write"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
  name: tally-write-b
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: b
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: b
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: tally
                component: write
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: tally
                  component: write
              topologyKey: topology.kubernetes.io/zone
