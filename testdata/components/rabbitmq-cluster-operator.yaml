- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: rabbitmq-cluster-operator}
  images: [operator]
