- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: cloudnative-pg}
  images: [cloudnative-pg]
- class: null
  kind: Job
  labels: {app.kubernetes.io/name: cluster, app.kubernetes.io/part-of: cloudnative-pg}
  images: [alpine]
