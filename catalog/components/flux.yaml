source: github.com/fluxcd-community/helm-charts
parts:
  - class: platform
    why: It deploys to the whole cluster.
    signs:
      - labels: {app.kubernetes.io/part-of: flux, app.kubernetes.io/component: "*-controller"}
      - app: [flux2]
      - runs:
          - fluxcd/source-controller
          - fluxcd/kustomize-controller
          - fluxcd/helm-controller
          - fluxcd/notification-controller
          - fluxcd/image-reflector-controller
          - fluxcd/image-automation-controller
