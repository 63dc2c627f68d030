source: github.com/bloomberg/goldpinger
parts:
  - class: agent
    why: It tests the network between all nodes, and needs nothing of its host for that.
    signs:
      - app: [goldpinger]
