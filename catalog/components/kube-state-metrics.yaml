source: github.com/prometheus-community/helm-charts
parts:
  - class: platform
    why: It measures the objects of the whole cluster.
    signs:
      - app: [kube-state-metrics]
