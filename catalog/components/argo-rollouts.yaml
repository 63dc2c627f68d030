source: github.com/argoproj/argo-helm
parts:
  - class: platform
    why: It runs the Rollouts of the whole cluster.
    signs:
      - app: [argo-rollouts]
