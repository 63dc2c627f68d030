- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: reloader}
  images: [stakater/reloader]
