- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: external-dns}
  images: [external-dns]
