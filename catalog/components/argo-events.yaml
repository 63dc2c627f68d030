source: github.com/argoproj/argo-helm
parts:
  - class: platform
    why: It runs the event sources and sensors of the whole cluster.
    signs:
      - labels: {app.kubernetes.io/part-of: argo-events}
