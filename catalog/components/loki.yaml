source: github.com/grafana-community/helm-charts
subcharts: [minio, memcached]
bundled: true
parts:
  - class: platform
    why: It keeps the logs of the whole cluster.
    signs:
      - app: [loki-distributed, grafana-loki]
      - app: [loki]
        labels: {app.kubernetes.io/component: [gateway, "memcached*"]}
      - runs: [grafana/loki, loki-canary]
