# A canary that fills its nodes gets maxSurge 0.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: gate, namespace: edge, annotations: {podplace/placed: '{"v":1,"kind":"Rollout","role":"router","edits":[{"path":"/spec/strategy/canary/maxUnavailable","set":1},{"path":"/spec/strategy/canary/maxSurge","set":0},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app.kubernetes.io/name":"traefik"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/name":"traefik"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  replicas: 3
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - {name: c, image: example.test/gate}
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
                app.kubernetes.io/name: traefik
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: traefik
              matchLabelKeys:
              - rollouts-pod-template-hash
              topologyKey: topology.kubernetes.io/zone
  strategy:
    canary:
      steps:
      - {setWeight: 10}
      - pause: {duration: 1m}
      maxUnavailable: 1
      maxSurge: 0
