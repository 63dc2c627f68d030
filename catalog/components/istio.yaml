source: github.com/istio/istio
parts:
  - class: platform
    why: >-
      An egress gateway takes no traffic from outside. The gateway chart derives `istio` from the
      release's name.
    signs:
      - labels: {istio: "*egress*"}
        runsOnly: [auto, proxyv2]
  - class: router
    why: >-
      A gateway takes the traffic from outside. It has no container but the proxy, whose image is
      `auto` until it is injected.
    scales: true
    whyScales: >-
      By default the gateway chart has an autoscaler for up to five replicas
      (manifests/charts/gateway/values.yaml).
    signs:
      - labels: {istio: ingressgateway}
      - labels: {istio: "*"}
        runsOnly: [auto, proxyv2]
      - labels: {gateway.istio.io/managed: istio.io-gateway-controller}
  - class: platform
    why: Istiod serves the whole mesh, and its CNI plugin and ztunnel serve each node's pods.
    signs:
      - app: [istiod, istio-cni, istio-cni-node, ztunnel]
