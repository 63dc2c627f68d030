- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: trivy-operator}
  images: [operator]
