source: github.com/kubernetes/kops
parts:
  - class: platform
    why: It drains any node that is about to go.
    signs:
      - app: [aws-node-termination-handler]
