- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: argo-rollouts}
  images: [argo-rollouts]
