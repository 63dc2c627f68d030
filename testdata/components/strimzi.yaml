- class: platform
  kind: Deployment
  labels: {strimzi.io/kind: cluster-operator}
  images: [strimzi/operator]
