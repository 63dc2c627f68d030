- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: opencost}
  images: [opencost]
