source: github.com/knative-extensions/net-kourier
parts:
  - class: router
    why: Its Envoy takes the traffic from outside, in another namespace than its controller.
    scales: true
    whyScales: Its manifests (config/) give the gateway an autoscaler for up to ten replicas.
    signs:
      - app: [3scale-kourier-gateway]
  - class: platform
    why: The controller only configures the gateway.
    signs:
      - app: [net-kourier-controller]
