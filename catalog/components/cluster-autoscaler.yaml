source: github.com/kubernetes/autoscaler
parts:
  - class: bootstrap
    why: It makes nodes, the infra nodes too, so it cannot wait for them.
    signs:
      - app: [cluster-autoscaler]
      - runs: [cluster-autoscaler]
