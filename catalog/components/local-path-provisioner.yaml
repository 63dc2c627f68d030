source: github.com/rancher/local-path-provisioner
parts:
  - class: platform
    why: It provides volumes on every node.
    signs:
      - app: [local-path-provisioner]
