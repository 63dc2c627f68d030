source: github.com/grafana/helm-charts
parts:
  - class: agent
    why: It collects the logs of the node that it runs on.
    signs:
      - app: [promtail]
