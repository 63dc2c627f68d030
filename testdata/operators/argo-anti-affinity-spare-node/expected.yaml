# The third infra node takes the new pods.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: board, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Rollout","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"board"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"board"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  replicas: 2
  selector: {matchLabels: {app: board}}
  template:
    metadata: {labels: {app: board}}
    spec:
      containers: [{name: c, image: example.test/board}]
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
                  app: board
              matchLabelKeys:
              - rollouts-pod-template-hash
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: board
              matchLabelKeys:
              - rollouts-pod-template-hash
              topologyKey: topology.kubernetes.io/zone
  strategy:
    blueGreen:
      activeService: board
      antiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}
