- class: agent
  kind: DaemonSet
  labels: {app: multus}
  images: [multus-cni]
