source: github.com/kgateway-dev/kgateway
parts:
  - class: router
    why: The proxy that it runs for each Gateway takes the traffic from outside.
    scales: true
    whyScales: >-
      GatewayParameters has a field for the number of the proxy's pods, with no condition on it
      (api/v1alpha1/gateway_parameters_types.go).
    signs:
      - kind: [GatewayParameters]
      - labels: {kgateway: kube-gateway}
  - class: platform
    why: The controller only configures them.
    signs:
      - labels: {kgateway: kgateway}
