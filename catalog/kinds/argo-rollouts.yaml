# github.com/argoproj/argo-rollouts, utils/replicaset
- group: argoproj.io
  kind: Rollout
  each: /spec/template/spec
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  update: argo-rollout
