- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: vault, component: server}
  images: [hashicorp/vault]
- class: null
  kind: Deployment
  labels: {app: vault}
  images: [shop, hashicorp/vault]
