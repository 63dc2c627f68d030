- class: platform
  kind: Deployment
  labels: {app: kiali}
  images: [kiali/kiali]
