# An OpenTelemetryCollector is placed in each mode but sidecar.
apiVersion: opentelemetry.io/v1beta1
kind: OpenTelemetryCollector
metadata: {name: gateway, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"OpenTelemetryCollector","role":"infra","stated":true,"edits":[{"path":"/spec/mode","set":"deployment"},{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"opentelemetry-collector","app.kubernetes.io/instance":"monitoring.gateway","app.kubernetes.io/name":"gateway-collector"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"opentelemetry-collector","app.kubernetes.io/instance":"monitoring.gateway","app.kubernetes.io/name":"gateway-collector"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  autoscaler: {minReplicas: 2, maxReplicas: 5}
  config:
    receivers: {otlp: {protocols: {grpc: {}}}}
    exporters: {debug: {}}
    service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
  mode: deployment
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: opentelemetry-collector
              app.kubernetes.io/instance: monitoring.gateway
              app.kubernetes.io/name: gateway-collector
          matchLabelKeys:
          - pod-template-hash
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: opentelemetry-collector
              app.kubernetes.io/instance: monitoring.gateway
              app.kubernetes.io/name: gateway-collector
          matchLabelKeys:
          - pod-template-hash
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: opentelemetry.io/v1beta1
kind: OpenTelemetryCollector
metadata: {name: metrics, namespace: monitoring, labels: {app.kubernetes.io/name: scraper}, annotations: {podplace/placed: '{"v":1,"kind":"OpenTelemetryCollector","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"opentelemetry-collector","app.kubernetes.io/instance":"monitoring.metrics","app.kubernetes.io/name":"scraper"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"opentelemetry-collector","app.kubernetes.io/instance":"monitoring.metrics","app.kubernetes.io/name":"scraper"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}},{"path":"/spec/targetAllocator/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/targetAllocator/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  mode: statefulset
  replicas: 2
  targetAllocator: {enabled: true, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}
  config:
    receivers: {otlp: {protocols: {grpc: {}}}}
    exporters: {debug: {}}
    service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: opentelemetry-collector
              app.kubernetes.io/instance: monitoring.metrics
              app.kubernetes.io/name: scraper
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: opentelemetry-collector
              app.kubernetes.io/instance: monitoring.metrics
              app.kubernetes.io/name: scraper
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: opentelemetry.io/v1beta1
kind: OpenTelemetryCollector
metadata: {name: logs, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"OpenTelemetryCollector","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  mode: daemonset
  config:
    receivers: {otlp: {protocols: {grpc: {}}}}
    exporters: {debug: {}}
    service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
---
apiVersion: opentelemetry.io/v1beta1
kind: OpenTelemetryCollector
metadata: {name: inside, namespace: monitoring}
spec:
  mode: sidecar
  config:
    receivers: {otlp: {protocols: {grpc: {}}}}
    exporters: {debug: {}}
    service: {pipelines: {traces: {receivers: [otlp], exporters: [debug]}}}
