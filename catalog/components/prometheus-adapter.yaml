source: github.com/prometheus-community/helm-charts
parts:
  - class: platform
    why: Autoscalers depend on its API.
    signs:
      - app: [prometheus-adapter]
