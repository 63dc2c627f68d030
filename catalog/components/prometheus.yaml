source: github.com/prometheus-community/helm-charts
bundled: true
parts:
  - class: platform
    why: It monitors the whole cluster.
    signs:
      - app: [prometheus]
        runs: [prometheus]
      - runsOnly: [prometheus/prometheus, prom/prometheus, prometheus-config-reloader]
      - app: [prometheus-pushgateway]
