- class: platform
  kind: Deployment
  labels: {app: csi-nfs-controller}
  images: [nfsplugin]
