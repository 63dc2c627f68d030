- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: grafana}
  images: [grafana/grafana, k8s-sidecar]
