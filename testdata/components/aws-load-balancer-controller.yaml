- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: aws-load-balancer-controller}
  images: [controller]
