- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: aws-efs-csi-driver}
  images: [aws-efs-csi-driver]
