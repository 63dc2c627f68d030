source: github.com/prometheus-community/helm-charts
parts:
  - class: platform
    why: It probes for the cluster's monitoring.
    signs:
      - app: [blackbox-exporter, prometheus-blackbox-exporter]
