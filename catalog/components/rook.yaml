source: github.com/rook/rook
parts:
  - class: platform
    why: It runs the storage of the whole cluster.
    signs:
      - app: [rook-ceph-operator, rook-ceph-tools]
      - kind: [CephCluster]
