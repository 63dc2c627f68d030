- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: tempo}
  images: [grafana/tempo]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: tempo}
  images: [tempo]
