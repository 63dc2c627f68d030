apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: plain, namespace: plain}
spec:
  mgr: {count: 2}
  placement:
    mon:
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: node-role.kubernetes.io/infra
              operator: In
              values:
              - ""
    mgr:
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: node-role.kubernetes.io/infra
              operator: In
              values:
              - ""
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
    mon:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: topology.kubernetes.io/zone
              operator: In
              values:
              - a
            - key: node-role.kubernetes.io/infra
              operator: In
              values:
              - ""
    mgr:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          nodeSelectorTerms:
          - matchExpressions:
            - key: topology.kubernetes.io/zone
              operator: In
              values:
              - a
            - key: node-role.kubernetes.io/infra
              operator: In
              values:
              - ""
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: external, namespace: external}
spec:
  external: {enable: true}
