source: github.com/opencost/opencost-helm-chart
parts:
  - class: platform
    why: It measures the costs of the whole cluster.
    signs:
      - app: [opencost]
