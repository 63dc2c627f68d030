source: github.com/kubernetes/kops
parts:
  - class: agent
    why: It watches the node that it runs on.
    signs:
      - app: [node-problem-detector]
