- class: platform
  kind: Deployment
  labels: {app: source-controller}
  images: [fluxcd/source-controller]
