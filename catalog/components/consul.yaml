source: github.com/hashicorp/consul-k8s
parts:
  - class: router
    why: These gateways take traffic from outside the cluster.
    signs:
      - labels: {chart: consul-helm, component: [ingress-gateway, mesh-gateway]}
  - class: platform
    why: Its servers and injector serve the whole mesh.
    signs:
      - labels: {chart: consul-helm}
