source: github.com/grafana/alloy
parts:
  - class: agent
    why: It collects the telemetry of the node that it runs on.
    signs:
      - app: [grafana-alloy]
      - runsOnly: [grafana/alloy, prometheus-config-reloader]
        runs: [grafana/alloy]
