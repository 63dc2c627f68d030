source: github.com/k8up-io/k8up
parts:
  - class: platform
    why: It backs up the whole cluster.
    signs:
      - app: [k8up]
