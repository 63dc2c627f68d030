- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: elastic-operator}
  images: [eck-operator]
