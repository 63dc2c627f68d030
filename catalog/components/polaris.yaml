source: github.com/FairwindsOps/charts
parts:
  - class: platform
    why: It checks the workloads of the whole cluster.
    signs:
      - runs: [oss/polaris]
