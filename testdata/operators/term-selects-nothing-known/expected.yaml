# The operator gives this label, with a value for each shard.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: by-shard, namespace: monitoring}
spec:
  replicas: 3
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {labelSelector: {matchLabels: {prometheus: by-shard, operator.prometheus.io/shard: "0"}}, topologyKey: kubernetes.io/hostname}
---
# A stated role goes ahead.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: stated, namespace: monitoring, annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Prometheus","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution","set":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"stated","app.kubernetes.io/name":"prometheus","prometheus":"stated"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"stated","app.kubernetes.io/name":"prometheus","prometheus":"stated"}},"topologyKey":"topology.kubernetes.io/zone"}}]}]}'}}
spec:
  replicas: 2
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {labelSelector: {matchLabels: {prometheus: stated, operator.prometheus.io/shard: "0"}}, topologyKey: kubernetes.io/hostname}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: stated
              app.kubernetes.io/name: prometheus
              prometheus: stated
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: stated
              app.kubernetes.io/name: prometheus
              prometheus: stated
          topologyKey: topology.kubernetes.io/zone
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
---
# It has room, and its term is known to select its own pods.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: fits, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Prometheus","role":"infra","edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution","set":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"fits","app.kubernetes.io/name":"prometheus","prometheus":"fits"}},"topologyKey":"topology.kubernetes.io/zone"}}]}]}'}}
spec:
  replicas: 2
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - {labelSelector: {matchLabels: {operator.prometheus.io/name: fits}}, topologyKey: kubernetes.io/hostname}
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: fits
              app.kubernetes.io/name: prometheus
              prometheus: fits
          topologyKey: topology.kubernetes.io/zone
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
