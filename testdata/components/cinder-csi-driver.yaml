- class: platform
  kind: Deployment
  labels: {app: csi-cinder-controllerplugin}
  images: [cinder-csi-plugin]
