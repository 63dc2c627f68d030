source: github.com/VictoriaMetrics/helm-charts
bundled: true
parts:
  - class: platform
    why: It keeps the metrics and logs of the whole cluster.
    signs:
      - app:
          - victoria-metrics-operator
          - victoria-metrics-single
          - victoria-metrics-cluster
          - victoria-metrics-agent
          - victoria-metrics-alert
          - victoria-metrics-auth
          - victoria-logs-single
          - victoria-logs-cluster
          - victoria-logs-collector
      - runs: [victoria-metrics, vminsert, vmselect, vmstorage]
      - kind: [VMSingle, VMAgent, VMCluster]
