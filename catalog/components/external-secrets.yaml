source: github.com/external-secrets/external-secrets
parts:
  - class: platform
    why: It fetches the secrets of the whole cluster.
    signs:
      - app: [external-secrets, external-secrets-webhook, external-secrets-cert-controller]
