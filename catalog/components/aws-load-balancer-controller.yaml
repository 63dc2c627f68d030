source: github.com/aws/eks-charts
parts:
  - class: platform
    why: It configures load balancers, and carries no traffic itself.
    signs:
      - app: [aws-load-balancer-controller]
