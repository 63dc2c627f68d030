# A CloudNativePG Cluster is placed, and its operator's anti-affinity counts.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: user
spec:
  instances: 3
  storage: {size: 1Gi}
---
# The operator spreads it already.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: infra
  annotations: {podplace/role: infra}
spec:
  instances: 3
  storage: {size: 1Gi}
---
# The operator spreads it over zones, but not over the nodes of one.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: zoned
  annotations: {podplace/role: infra}
spec:
  instances: 3
  affinity:
    topologyKey: zone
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
