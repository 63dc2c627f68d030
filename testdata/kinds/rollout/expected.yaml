# With no spare node, a canary must be let to stop a pod first.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: canary
  annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"Rollout","role":"router","stated":true,"edits":[{"path":"/spec/replicas","set":3},{"path":"/spec/strategy/canary/maxUnavailable","set":1},{"path":"/spec/strategy/canary/maxSurge","set":0},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"canary"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"canary"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  strategy:
    canary:
      steps: [{setWeight: 20}]
      maxUnavailable: 1
      maxSurge: 0
  selector:
    matchLabels: {app: canary}
  template:
    metadata:
      labels: {app: canary}
    spec:
      containers:
        - {name: main, image: example.com/canary:1}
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
                  app: canary
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: canary
                matchLabelKeys:
                  - rollouts-pod-template-hash
                topologyKey: topology.kubernetes.io/zone
  replicas: 3
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: blue-green
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Rollout","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"blue-green"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"blue-green"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  replicas: 2
  strategy:
    blueGreen: {activeService: live}
  selector:
    matchLabels: {app: blue-green}
  template:
    metadata:
      labels: {app: blue-green}
    spec:
      containers:
        - {name: main, image: example.com/blue-green:1}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: blue-green
                matchLabelKeys:
                  - rollouts-pod-template-hash
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: blue-green
                matchLabelKeys:
                  - rollouts-pod-template-hash
                topologyKey: topology.kubernetes.io/zone
