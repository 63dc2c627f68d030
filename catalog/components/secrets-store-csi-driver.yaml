source: github.com/kubernetes-sigs/secrets-store-csi-driver
parts:
  - class: agent
    why: It mounts secrets for each node's pods.
    signs:
      - app: [secrets-store-csi-driver]
