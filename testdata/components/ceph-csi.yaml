- class: agent
  kind: DaemonSet
  labels: {app: ceph-csi-rbd, component: nodeplugin}
  images: [cephcsi/cephcsi]
