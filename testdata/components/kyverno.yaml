- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: kyverno-reports-controller}
  images: [reports-controller]
