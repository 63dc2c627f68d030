source: github.com/argoproj/argo-helm
parts:
  - class: platform
    why: It runs the Workflows of the whole cluster.
    signs:
      - labels: {app.kubernetes.io/part-of: argo-workflows}
      - runs: [argoproj/workflow-controller, argoproj/argocli]
