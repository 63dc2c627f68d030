- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: goldilocks, app.kubernetes.io/component: dashboard}
  images: [goldilocks]
