- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: prometheus-blackbox-exporter}
  images: [exporter]
