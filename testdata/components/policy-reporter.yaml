- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: policy-reporter}
  images: [reporter]
