- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: alertmanager}
  images: [prometheus/alertmanager]
