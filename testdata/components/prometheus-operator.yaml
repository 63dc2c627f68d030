- class: platform
  kind: Deployment
  labels: {chart: kube-prometheus-stack-60.0.0}
  images: [operator]
