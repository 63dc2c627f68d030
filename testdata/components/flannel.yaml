- class: agent
  kind: DaemonSet
  labels: {app: flannel}
  images: [flannel-io/flannel]
