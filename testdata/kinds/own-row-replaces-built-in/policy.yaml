# This cluster has the feature flags on, so a guess may place it.
kinds:
  - {group: serving.knative.dev, kind: Service, podSpec: /spec/template/spec, lacks: [containers]}
