- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/part-of: argo-events}
  images: [argo-events]
