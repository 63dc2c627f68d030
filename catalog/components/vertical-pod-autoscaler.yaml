source: github.com/FairwindsOps/charts
parts:
  - class: platform
    why: It sizes pods across the whole cluster.
    signs:
      - runs: [vpa-admission-controller, vpa-recommender, vpa-updater]
