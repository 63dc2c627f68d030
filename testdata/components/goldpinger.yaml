- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: goldpinger}
  images: [bloomberg/goldpinger]
