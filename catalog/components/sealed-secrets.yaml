source: github.com/bitnami-labs/sealed-secrets
parts:
  - class: platform
    why: It decrypts the secrets of the whole cluster.
    signs:
      - app: [sealed-secrets]
      - runs: [sealed-secrets-controller]
