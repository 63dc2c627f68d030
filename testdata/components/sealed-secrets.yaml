- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: sealed-secrets}
  images: [controller]
