- class: platform
  kind: Deployment
  labels: {app: ebs-csi-controller}
  images: [aws-ebs-csi-driver, csi-provisioner]
- class: agent
  kind: DaemonSet
  labels: {app: ebs-csi-node}
  images: [aws-ebs-csi-driver, csi-node-driver-registrar]
