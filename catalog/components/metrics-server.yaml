source: github.com/kubernetes-sigs/metrics-server
parts:
  - class: platform
    why: All autoscalers depend on its API.
    signs:
      - app: [metrics-server, rke2-metrics-server]
