- class: platform
  kind: Deployment
  labels: {app: crossplane}
  images: [crossplane]
