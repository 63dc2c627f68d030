source: github.com/envoyproxy/gateway
parts:
  - class: router
    why: The Envoy that it runs for each Gateway takes the traffic from outside.
    scales: true
    whyScales: >-
      The manual raises the replicas in an EnvoyProxy and changes nothing else
      (gateway.envoyproxy.io, Customize EnvoyProxy).
    signs:
      - kind: [EnvoyProxy]
      - labels: {app.kubernetes.io/managed-by: envoy-gateway, app.kubernetes.io/component: proxy}
  - class: platform
    why: The controller only configures them.
    signs:
      - labels: {control-plane: envoy-gateway}
      - app: [envoy-gateway, gateway-helm]
