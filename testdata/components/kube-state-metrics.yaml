- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: kube-state-metrics}
  images: [exporter]
