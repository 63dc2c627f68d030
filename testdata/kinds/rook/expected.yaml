# A CephCluster's mons and mgrs are placed, and its OSDs are left.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: plain, namespace: plain, annotations: {podplace/placed: '{"v":1,"kind":"CephCluster","role":"infra","stated":true,"edits":[{"path":"/spec/placement","set":{"mon":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"rook-ceph-mon"}},"topologyKey":"topology.kubernetes.io/zone"}}]}},"mgr":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"rook-ceph-mgr"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}}]}'}}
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
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app: rook-ceph-mon
            topologyKey: topology.kubernetes.io/zone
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
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app: rook-ceph-mgr
            topologyKey: topology.kubernetes.io/zone
---
# The daemons' own node affinity replaces that of `all`, so it starts as a copy.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: narrowed, namespace: narrowed, annotations: {podplace/placed: '{"v":1,"kind":"CephCluster","role":"infra","stated":true,"edits":[{"path":"/spec/placement/mon","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["a"]},{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}},{"path":"/spec/placement/mgr","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"topology.kubernetes.io/zone","operator":"In","values":["a"]},{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}}]}'}}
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
