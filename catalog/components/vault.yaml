source: github.com/hashicorp/vault-helm
bundled: true
parts:
  - class: platform
    why: >-
      It keeps the secrets of the whole cluster. An application's Vault agent is a sidecar, and does
      not count.
    signs:
      - app: [vault-agent-injector, vault-csi-provider]
      - app: [vault]
        labels: {component: server}
        runs: [vault]
      - runsOnly: [hashicorp/vault, hashicorp/vault-k8s, hashicorp/vault-csi-provider]
