# Blue-green needs a second node for each pod; a canary that scales the old pods down needs one spare.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: blue-green, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Rollout","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"blue-green"}},"topologyKey":"kubernetes.io/hostname"}]}}}]}'}}
spec:
  replicas: 2
  strategy:
    blueGreen: {activeService: web}
  selector:
    matchLabels: {app: blue-green}
  template:
    metadata:
      labels: {app: blue-green}
    spec:
      containers:
      - {name: main, image: "app"}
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
                app: blue-green
            topologyKey: kubernetes.io/hostname
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: dynamic, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Rollout","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"dynamic"}},"topologyKey":"kubernetes.io/hostname"}]}}}]}'}}
spec:
  replicas: 2
  strategy:
    canary: {dynamicStableScale: true, trafficRouting: {nginx: {stableIngress: web}}}
  selector:
    matchLabels: {app: dynamic}
  template:
    metadata:
      labels: {app: dynamic}
    spec:
      containers:
      - {name: main, image: "app"}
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
                app: dynamic
            topologyKey: kubernetes.io/hostname
