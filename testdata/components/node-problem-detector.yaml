- class: agent
  kind: DaemonSet
  labels: {app: node-problem-detector}
  images: [detector]
