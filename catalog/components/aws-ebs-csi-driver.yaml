source: github.com/kubernetes-sigs/aws-ebs-csi-driver
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [aws-ebs-csi-driver, ebs-csi-controller, ebs-csi-node]
