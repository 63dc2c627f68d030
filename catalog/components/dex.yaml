source: github.com/dexidp/helm-charts
bundled: true
parts:
  - class: platform
    why: It signs people in to the cluster and its tools.
    signs:
      - runsOnly: [dexidp/dex]
