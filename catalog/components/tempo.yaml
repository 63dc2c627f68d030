source: github.com/grafana/helm-charts
subcharts: [minio, memcached]
bundled: true
parts:
  - class: platform
    why: It keeps the traces of the whole cluster.
    signs:
      - app: [tempo-distributed, grafana-tempo]
      - runs: [grafana/tempo]
