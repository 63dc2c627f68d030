# github.com/open-telemetry/opentelemetry-operator, internal/manifests
- <<: &collector
    group: opentelemetry.io
    kind: OpenTelemetryCollector
    podSpec: /spec
    paths: {containers: /spec/additionalContainers}
    podLabels: /metadata/labels
    operatorLabels:
      app.kubernetes.io/name: "{/metadata/labels/app.kubernetes.io~1name}"
      app.kubernetes.io/instance: "{/metadata/namespace}.{/metadata/name}"
      app.kubernetes.io/component: opentelemetry-collector
    defaults:
      - {path: /metadata/labels/app.kubernetes.io~1name, value: "{/metadata/name}-collector"}
      # Without the operator's webhook to fill it in, the CRD's rules on these fields fail.
      - {path: /spec/mode, value: deployment, writtenWith: [/spec/tolerations, /spec/affinity]}
  replicas: /spec/replicas
  update: deployment
  operator:
    <<: &of-collector
      labels: &labels
        app.kubernetes.io/managed-by: opentelemetry-operator
        app.kubernetes.io/part-of: opentelemetry
      gives:
        - {resources: "{/spec/resources}", ports: ["{/spec/ports}"]}
        - {ifSet: /spec/config/service, when: {/spec/config/service/telemetry/metrics: [null]}, ports: [8888]}
    when: {/spec/mode: [null, deployment]}
    autoscaler: /spec/autoscaler
    strategy:
      type: /spec/deploymentUpdateStrategy/type
      rollingUpdate: /spec/deploymentUpdateStrategy/rollingUpdate
    skips:
      - when: {/spec/mode: [sidecar]}
        message: "has no pods of its own: it runs as a sidecar"

- <<: *collector
  replicas: /spec/replicas
  volumes: [/spec/volumeClaimTemplates]
  operator: {<<: *of-collector, when: {/spec/mode: [statefulset]}, autoscaler: /spec/autoscaler}

- <<: *collector
  # The schema has the field, but the operator does not copy it into a DaemonSet.
  lacks: [topologySpreadConstraints]
  runs: per-node
  operator: {<<: *of-collector, when: {/spec/mode: [daemonset]}}

- group: opentelemetry.io
  kind: OpenTelemetryCollector
  each: /spec/targetAllocator
  part: targetAllocator
  podSpec: /spec/targetAllocator
  lacks: [containers]
  podLabels: /metadata/labels
  operatorLabels:
    app.kubernetes.io/name: "{/metadata/labels/app.kubernetes.io~1name}"
    app.kubernetes.io/instance: "{/metadata/namespace}.{/metadata/name}"
    app.kubernetes.io/component: opentelemetry-targetallocator
  replicas: /spec/targetAllocator/replicas
  defaults:
    - {path: /metadata/labels/app.kubernetes.io~1name, value: "{/metadata/name}-targetallocator"}
  update: deployment
  operator:
    when: {/spec/targetAllocator/enabled: [true]}
    labels: *labels
    strategy: {}
    gives:
      - resources: "{/spec/targetAllocator/resources}"
