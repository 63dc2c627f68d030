source: github.com/kubernetes-sigs/aws-efs-csi-driver
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [aws-efs-csi-driver]
