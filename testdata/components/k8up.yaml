- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: k8up}
  images: [k8up]
