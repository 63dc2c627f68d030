source: github.com/open-telemetry/opentelemetry-helm-charts
bundled: true
parts:
  - class: platform
    why: It collects the telemetry of the whole cluster.
    signs:
      - app: [opentelemetry-collector, opentelemetry-operator]
      - kind: [OpenTelemetryCollector]
