source: github.com/prometheus-community/helm-charts
parts:
  - class: platform
    why: It runs the monitoring of the whole cluster.
    signs:
      - app: [prometheus-operator, kube-prometheus-stack, kube-prometheus]
      - runs: [prometheus-operator/prometheus-operator]
      - kind: [Prometheus, PrometheusAgent, Alertmanager, ThanosRuler]
