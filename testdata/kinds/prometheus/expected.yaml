# Two shards of one replica are two pods to spread.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: sharded
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Prometheus","role":"infra","edits":[{"path":"/spec/nodeSelector/node-role.kubernetes.io~1infra","set":""},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"sharded","app.kubernetes.io/name":"prometheus","prometheus":"sharded"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"sharded","app.kubernetes.io/name":"prometheus","prometheus":"sharded"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  shards: 2
  nodeSelector:
    kubernetes.io/os: linux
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
              app.kubernetes.io/instance: sharded
              app.kubernetes.io/name: prometheus
              prometheus: sharded
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: sharded
              app.kubernetes.io/name: prometheus
              prometheus: sharded
          topologyKey: topology.kubernetes.io/zone
---
# A guess does not part it from its volumes.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: stored
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Prometheus","role":"infra","edits":[{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"stored","app.kubernetes.io/name":"prometheus","prometheus":"stored"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"stored","app.kubernetes.io/name":"prometheus","prometheus":"stored"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 2
  storage:
    volumeClaimTemplate:
      spec:
        resources:
          requests: {storage: 10Gi}
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: stored
              app.kubernetes.io/name: prometheus
              prometheus: stored
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: stored
              app.kubernetes.io/name: prometheus
              prometheus: stored
          topologyKey: topology.kubernetes.io/zone
---
# Each pod holds port 9090, and there are only three infra nodes.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: on-host
  namespace: monitoring
spec:
  replicas: 4
  hostNetwork: true
