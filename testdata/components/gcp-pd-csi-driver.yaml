- class: agent
  kind: DaemonSet
  labels: {app: gcp-compute-persistent-disk-csi-driver}
  images: [driver]
