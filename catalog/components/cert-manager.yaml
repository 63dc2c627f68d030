source: github.com/cert-manager/cert-manager
parts:
  - class: platform
    why: It issues the certificates of the whole cluster.
    signs:
      - app: [cert-manager, cainjector]
      - runs: [cert-manager-controller, cert-manager-cainjector, cert-manager-webhook]
