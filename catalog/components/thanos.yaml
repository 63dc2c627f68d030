source: github.com/bitnami/charts
subcharts: [minio]
parts:
  - class: platform
    why: It keeps the metrics of the whole cluster.
    signs:
      - runs: [thanos/thanos, bitnami/thanos]
