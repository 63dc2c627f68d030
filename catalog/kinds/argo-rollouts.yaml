# github.com/argoproj/argo-rollouts, utils/replicaset
# With `workloadRef`, the Deployment is placed with the Rollout's replicas and strategy, and a rule
# must match the Deployment. Blue-green, and a canary with `trafficRouting` but no
# `dynamicStableScale`, start all new pods first, so under a hard rule they need two nodes for each
# pod. A canary step may ask for one pod more than `replicas`. If that would have no node, podplace
# sets `maxSurge: 0`.
- group: argoproj.io
  kind: Rollout
  each: /spec/template/spec
  podSpec: /spec/template/spec
  podLabels: /spec/template/metadata/labels
  selector: /spec/selector
  replicas: /spec/replicas
  update: argo-rollout
