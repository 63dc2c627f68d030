# A kind that the policy describes is pinned and scaled.
apiVersion: example.com/v1
kind: Shard
metadata:
  name: a
  annotations:
    podplace/placed: '{"v":1,"kind":"Shard","role":"router","stated":true,"edits":[{"path":"/spec/count","was":1,"set":3},{"path":"/spec/pods/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/pods/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/pods/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"shard"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"shard"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  count: 3
  pods:
    metadata:
      labels: {app: shard}
    spec:
      containers:
        - {name: main, image: example.com/shard:1}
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
                  app: shard
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app: shard
                topologyKey: topology.kubernetes.io/zone
