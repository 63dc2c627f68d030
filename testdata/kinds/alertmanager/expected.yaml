# An Alertmanager is placed through its own fields.
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Alertmanager","role":"infra","edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"alertmanager":"main","app.kubernetes.io/instance":"main","app.kubernetes.io/name":"alertmanager"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"alertmanager":"main","app.kubernetes.io/instance":"main","app.kubernetes.io/name":"alertmanager"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 3
  containers:
    - name: alertmanager
      args: [--log.level=debug]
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
                alertmanager: main
                app.kubernetes.io/instance: main
                app.kubernetes.io/name: alertmanager
            topologyKey: kubernetes.io/hostname
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                alertmanager: main
                app.kubernetes.io/instance: main
                app.kubernetes.io/name: alertmanager
            topologyKey: topology.kubernetes.io/zone
---
# Its own term is on a label that only the operator gives.
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: apart
  namespace: monitoring
  annotations:
    podplace/placed: '{"v":1,"kind":"Alertmanager","role":"infra","edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity/podAntiAffinity/preferredDuringSchedulingIgnoredDuringExecution","set":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"alertmanager":"apart","app.kubernetes.io/instance":"apart","app.kubernetes.io/name":"alertmanager"}},"topologyKey":"topology.kubernetes.io/zone"}}]}]}'
spec:
  replicas: 2
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector:
            matchLabels: {alertmanager: apart}
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                alertmanager: apart
                app.kubernetes.io/instance: apart
                app.kubernetes.io/name: alertmanager
            topologyKey: topology.kubernetes.io/zone
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
