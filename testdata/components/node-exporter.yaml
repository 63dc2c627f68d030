- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: prometheus-node-exporter}
  images: [prometheus/node-exporter]
