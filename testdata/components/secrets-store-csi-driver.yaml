- class: agent
  kind: DaemonSet
  labels: {app: secrets-store-csi-driver}
  images: [driver, csi-node-driver-registrar]
