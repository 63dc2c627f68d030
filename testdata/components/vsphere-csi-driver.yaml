- class: agent
  kind: DaemonSet
  labels: {app: vsphere-csi-node}
  images: [driver]
