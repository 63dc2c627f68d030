- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: prometheus}
  images: [prometheus/prometheus, prometheus-config-reloader]
