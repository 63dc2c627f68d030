- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: prometheus-adapter}
  images: [adapter]
