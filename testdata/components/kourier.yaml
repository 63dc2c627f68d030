- class: router
  kind: Deployment
  labels: {app: 3scale-kourier-gateway}
  images: [envoyproxy/envoy]
- class: platform
  kind: Deployment
  labels: {app: net-kourier-controller}
  images: [kourier]
