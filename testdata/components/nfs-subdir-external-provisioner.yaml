- class: platform
  kind: Deployment
  labels: {app: nfs-subdir-external-provisioner}
  images: [provisioner]
