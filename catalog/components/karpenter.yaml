source: github.com/aws/karpenter-provider-aws
parts:
  - class: bootstrap
    why: It makes nodes, the infra nodes too, so it cannot wait for them.
    signs:
      - app: [karpenter]
