- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: flagger}
  images: [flagger]
