- class: platform
  kind: Deployment
  labels: {app: csi-azuredisk-controller}
  images: [azuredisk-csi]
