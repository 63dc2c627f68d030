- class: platform
  kind: Deployment
  labels: {app: local-path-provisioner}
  images: [provisioner]
