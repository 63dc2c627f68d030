source: github.com/kubernetes-sigs/node-feature-discovery
parts:
  - class: platform
    why: It labels every node.
    signs:
      - app: [node-feature-discovery]
