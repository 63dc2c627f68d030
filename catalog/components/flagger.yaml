source: github.com/fluxcd/flagger
parts:
  - class: platform
    why: It runs the canaries of the whole cluster.
    signs:
      - app: [flagger]
