source: github.com/grafana-community/helm-charts
bundled: true
parts:
  - class: platform
    why: It shows the monitoring of the whole cluster.
    signs:
      - app: [grafana, grafana-operator]
      - kind: [Grafana]
