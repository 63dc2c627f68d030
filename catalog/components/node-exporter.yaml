source: github.com/prometheus-community/helm-charts
parts:
  - class: agent
    why: It measures the node that it runs on.
    signs:
      - app: [node-exporter, prometheus-node-exporter]
      - kind: [DaemonSet]
        runs: [node-exporter]
