source: github.com/jaegertracing/helm-charts
subcharts: [cassandra]
bundled: true
parts:
  - class: platform
    why: It keeps the traces of the whole cluster.
    signs:
      - app: [jaeger]
