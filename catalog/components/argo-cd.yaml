source: github.com/argoproj/argo-helm
subcharts: [redis, redis-ha]
parts:
  - class: platform
    why: It deploys to the whole cluster.
    signs:
      - labels: {app.kubernetes.io/part-of: argocd}
      - app:
          - argo-cd
          - argocd-server
          - argocd-repo-server
          - argocd-application-controller
          - argocd-applicationset-controller
          - argocd-notifications-controller
          - argocd-dex-server
          - argocd-redis
          - argocd-redis-ha
          - argocd-redis-ha-haproxy
          - argocd-image-updater
