- class: platform
  kind: Deployment
  labels: {k8s-app: metrics-server}
  images: [metrics-server]
