- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: pomerium, app.kubernetes.io/component: proxy}
  images: [pomerium]
