- class: platform
  kind: Deployment
  labels: {app: snapshot-controller}
  images: [sig-storage/snapshot-controller]
