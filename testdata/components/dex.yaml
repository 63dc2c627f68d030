- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: dex}
  images: [dexidp/dex]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: dex}
  images: [exchange]
