source: github.com/aws/eks-charts
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - app: [aws-node, aws-vpc-cni]
