- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: external-secrets-webhook}
  images: [external-secrets]
