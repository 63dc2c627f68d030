# github.com/knative/serving, pkg/reconciler/revision/resources
# Knative refuses each scheduling field unless its feature flag is on, and allows only one port.
# So only a stated role places a Service, and a pin needs the flags for nodeselector, tolerations
# and affinity. Any affinity turns Knative's own spreading off, so give a worker `spread: {by: anti-
# affinity}`. A named revision needs a new name when its placement changes.
- group: serving.knative.dev
  kind: Service
  podSpec: /spec/template/spec
  lacks: [containers]
  podLabels: /spec/template/metadata/labels
  operatorLabels: {serving.knative.dev/service: "{/metadata/name}"}
  update: surge
  statedOnly: true
  operator:
    labels: {serving.knative.dev/configuration: "{/metadata/name}"}
    gives:
      - containers: "{/spec/template/spec/containers}"
