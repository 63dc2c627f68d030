- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: argocd-redis, app.kubernetes.io/part-of: argocd}
  images: [redis]
- class: null
  kind: Job
  labels: {app: sync}
  images: [argoproj/argocd]
