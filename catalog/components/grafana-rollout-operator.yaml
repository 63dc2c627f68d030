source: github.com/grafana/helm-charts
parts:
  - class: platform
    why: It updates Mimir, Loki and Tempo zone by zone.
    signs:
      - runs: [grafana/rollout-operator]
