source: github.com/kedacore/charts
parts:
  - class: platform
    why: It scales workloads across the whole cluster.
    signs:
      - labels: {app.kubernetes.io/part-of: keda-operator}
      - app: [keda-operator, keda-operator-metrics-apiserver, keda-admission-webhooks]
