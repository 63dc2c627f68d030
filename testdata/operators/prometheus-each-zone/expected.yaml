# The infra nodes are in zones a and b.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: covered, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Prometheus","role":"infra","edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"covered","app.kubernetes.io/name":"prometheus","prometheus":"covered"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"covered","app.kubernetes.io/name":"prometheus","prometheus":"covered"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  replicas: 1
  shards: 2
  shardingStrategy: {mode: Topology, topology: {values: [a, b]}}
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
              app.kubernetes.io/instance: covered
              app.kubernetes.io/name: prometheus
              prometheus: covered
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: covered
              app.kubernetes.io/name: prometheus
              prometheus: covered
          topologyKey: topology.kubernetes.io/zone
---
# Its third shard would have no node.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: guessed, namespace: monitoring}
spec:
  replicas: 1
  shards: 3
  shardingStrategy: {mode: Topology, topology: {values: [a, b, c]}}
