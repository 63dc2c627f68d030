source: github.com/kubernetes-sigs/descheduler
parts:
  - class: platform
    why: It evicts pods across the whole cluster.
    signs:
      - app: [descheduler]
