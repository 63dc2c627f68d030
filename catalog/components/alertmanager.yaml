source: github.com/prometheus-community/helm-charts
parts:
  - class: platform
    why: It sends the alerts of the whole cluster.
    signs:
      - app: [alertmanager]
