# A third and two thirds of three pods need no fourth, so maxSurge stays.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: gate, namespace: monitoring, annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"Rollout","role":"router","stated":true,"edits":[{"path":"/spec/strategy/canary/maxUnavailable","set":1},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"gate"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"gate"}},"matchLabelKeys":["rollouts-pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  replicas: 3
  selector: {matchLabels: {app: gate}}
  template:
    metadata: {labels: {app: gate}}
    spec:
      containers: [{name: c, image: example.test/gate}]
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
                app: gate
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: gate
              matchLabelKeys:
              - rollouts-pod-template-hash
              topologyKey: topology.kubernetes.io/zone
  strategy:
    canary:
      steps: [{setWeight: 33}, {pause: {}}, {setWeight: 66}]
      maxUnavailable: 1
