source: github.com/crossplane/crossplane
parts:
  - class: platform
    why: It manages cloud resources for the whole cluster.
    signs:
      - app: [crossplane, crossplane-rbac-manager]
