source: github.com/longhorn/charts
parts:
  - class: platform
    why: It provides volumes to every node's pods.
    signs:
      - app: [longhorn-manager, longhorn-driver-deployer, longhorn-ui]
      - app: [longhorn]
        kind: [Job]
