source: github.com/hashicorp/consul-k8s
bundled: true
parts:
  - class: router
    why: These gateways take traffic from outside the cluster.
    scales: true
    whyScales: >-
      The chart has a replica count for both gateways (charts/consul/values.yaml), and each pod is
      registered in Consul under its own name (endpoints_controller.go).
    signs:
      - labels: {chart: consul-helm, component: [ingress-gateway, mesh-gateway]}
  - class: platform
    why: Its servers and injector serve the whole mesh.
    signs:
      - labels: {chart: consul-helm}
