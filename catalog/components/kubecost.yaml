source: github.com/kubecost/cost-analyzer-helm-chart
parts:
  - class: platform
    why: It accounts for the costs of the whole cluster.
    signs:
      - app: [cost-analyzer]
