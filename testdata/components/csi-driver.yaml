- class: platform
  kind: StatefulSet
  labels: {app: disks}
  images: [disks, sig-storage/csi-provisioner]
- class: agent
  kind: DaemonSet
  labels: {app: disks-node}
  images: [disks, sig-storage/csi-node-driver-registrar]
