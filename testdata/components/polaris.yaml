- class: platform
  kind: Deployment
  labels: {app: polaris}
  images: [fairwinds-ops/oss/polaris]
