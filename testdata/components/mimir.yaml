- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: mimir, app.kubernetes.io/component: ingester}
  images: [grafana/mimir]
