- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: victoria-metrics-cluster}
  images: [victoriametrics/vmstorage]
