- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: webhook}
  images: [jetstack/cert-manager-webhook]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: webhook}
  images: [webhook]
