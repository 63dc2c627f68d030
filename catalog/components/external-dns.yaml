source: github.com/kubernetes-sigs/external-dns
parts:
  - class: platform
    why: It publishes the names of the whole cluster. Nothing inside waits for it.
    signs:
      - app: [external-dns]
