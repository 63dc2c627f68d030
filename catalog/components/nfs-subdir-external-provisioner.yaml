source: github.com/kubernetes-sigs/nfs-subdir-external-provisioner
parts:
  - class: platform
    why: It provides volumes to the whole cluster.
    signs:
      - app: [nfs-subdir-external-provisioner]
