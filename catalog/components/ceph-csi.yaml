source: github.com/ceph/ceph-csi
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [ceph-csi-rbd]
      - runs: [cephcsi/cephcsi]
