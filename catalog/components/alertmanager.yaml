source: github.com/prometheus-community/helm-charts
bundled: true
parts:
  - class: platform
    why: It sends the alerts of the whole cluster.
    signs:
      - app: [alertmanager]
