- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: headlamp}
  images: [headlamp-k8s/headlamp]
