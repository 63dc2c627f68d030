- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: promtail}
  images: [grafana/promtail]
