- class: platform
  kind: Deployment
  labels: {app: keda-operator}
  images: [kedacore/keda]
