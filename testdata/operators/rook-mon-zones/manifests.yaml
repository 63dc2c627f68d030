# A CephCluster is refused where its role lacks the zones of its mons.
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: {name: storage, namespace: storage, annotations: {podplace/role: infra}}
spec:
  mon:
    count: 3
    zones: [{name: a}, {name: b}, {name: c}]
