source: github.com/grafana/mimir
subcharts: [minio, memcached]
parts:
  - class: platform
    why: It keeps the metrics of the whole cluster.
    signs:
      - app: [mimir-distributed, grafana-mimir]
      - app: [mimir]
        labels: {app.kubernetes.io/component: gateway}
      - runs: [grafana/mimir]
