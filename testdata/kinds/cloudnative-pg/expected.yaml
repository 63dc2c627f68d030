# A CloudNativePG Cluster is placed, and its operator's anti-affinity counts.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: user
  annotations:
    podplace/placed: '{"v":1,"kind":"Cluster","role":"worker","edits":[{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  instances: 3
  storage: {size: 1Gi}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: node-role.kubernetes.io/infra
            operator: DoesNotExist
---
# The operator spreads it already.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: infra
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Cluster","role":"infra","stated":true,"edits":[{"path":"/spec/affinity","set":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"additionalPodAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"cnpg.io/cluster":"infra","cnpg.io/podRole":"instance"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  instances: 3
  storage: {size: 1Gi}
  affinity:
    nodeSelector:
      node-role.kubernetes.io/infra: ""
    tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
    additionalPodAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              cnpg.io/cluster: infra
              cnpg.io/podRole: instance
          topologyKey: topology.kubernetes.io/zone
---
# The operator spreads it over zones, but not over the nodes of one.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: zoned
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Cluster","role":"infra","stated":true,"edits":[{"path":"/spec/affinity/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/affinity/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity/additionalPodAntiAffinity","set":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"cnpg.io/cluster":"zoned","cnpg.io/podRole":"instance"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"cnpg.io/cluster":"zoned","cnpg.io/podRole":"instance"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}]}'}
spec:
  instances: 3
  affinity:
    topologyKey: zone
    nodeSelector:
      node-role.kubernetes.io/infra: ""
    tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
    additionalPodAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              cnpg.io/cluster: zoned
              cnpg.io/podRole: instance
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              cnpg.io/cluster: zoned
              cnpg.io/podRole: instance
          topologyKey: topology.kubernetes.io/zone
  storage: {size: 1Gi}
---
# Four pods that must be apart do not fit the three workers.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: strict
spec:
  instances: 4
  affinity:
    podAntiAffinityType: required
  storage: {size: 1Gi}
