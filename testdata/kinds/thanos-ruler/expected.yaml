# A ThanosRuler is placed through its own fields.
apiVersion: monitoring.coreos.com/v1
kind: ThanosRuler
metadata:
  name: rules
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"ThanosRuler","role":"infra","edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"rules","app.kubernetes.io/name":"thanos-ruler","thanos-ruler":"rules"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"rules","app.kubernetes.io/name":"thanos-ruler","thanos-ruler":"rules"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 2
  queryEndpoints: [query:10901]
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
              app.kubernetes.io/instance: rules
              app.kubernetes.io/name: thanos-ruler
              thanos-ruler: rules
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: rules
              app.kubernetes.io/name: thanos-ruler
              thanos-ruler: rules
          topologyKey: topology.kubernetes.io/zone
