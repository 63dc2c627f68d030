- class: platform
  kind: StatefulSet
  labels: {app: harbor, component: redis}
  images: [valkey-photon]
- class: null
  kind: Deployment
  labels: {app: harbor}
  images: [boats]
