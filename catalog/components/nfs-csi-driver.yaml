source: github.com/kubernetes-csi/csi-driver-nfs
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [csi-driver-nfs, csi-nfs-controller, csi-nfs-node]
