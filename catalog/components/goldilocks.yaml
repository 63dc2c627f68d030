source: github.com/FairwindsOps/charts
parts:
  - class: platform
    why: It recommends resources for the whole cluster.
    signs:
      - app: [goldilocks]
        labels: {app.kubernetes.io/component: [controller, dashboard]}
