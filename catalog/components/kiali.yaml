source: github.com/kiali/helm-charts
parts:
  - class: platform
    why: It is the console of the whole mesh.
    signs:
      - app: [kiali, kiali-server]
