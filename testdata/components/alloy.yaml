- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: alloy-logs}
  images: [grafana/alloy, prometheus-config-reloader]
