# A CephCluster's mons and mgrs are placed, and its OSDs are left.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: plain, namespace: plain}
spec:
  mgr: {count: 2}
---
# The daemons' own node affinity replaces that of `all`, so it starts as a copy.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: narrowed, namespace: narrowed}
spec:
  mon: {count: 1}
  placement:
    all:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]
      tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists}]
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: external, namespace: external}
spec:
  external: {enable: true}
