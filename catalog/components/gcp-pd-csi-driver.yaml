source: github.com/kubernetes/kops
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [gcp-compute-persistent-disk-csi-driver]
