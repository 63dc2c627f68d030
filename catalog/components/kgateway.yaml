source: github.com/kgateway-dev/kgateway
parts:
  - class: router
    why: The proxy that it runs for each Gateway takes the traffic from outside.
    signs:
      - kind: [GatewayParameters]
      - labels: {kgateway: kube-gateway}
  - class: platform
    why: The controller only configures them.
    signs:
      - labels: {kgateway: kgateway}
