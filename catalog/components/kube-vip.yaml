source: github.com/kube-vip/helm-charts
parts:
  - class: bootstrap
    why: It may hold the address of the API server, which nodes wait for.
    signs:
      - app: [kube-vip, kube-vip-cloud-provider]
