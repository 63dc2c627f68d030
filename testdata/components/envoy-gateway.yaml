- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: envoy, app.kubernetes.io/managed-by: envoy-gateway, app.kubernetes.io/component: proxy}
  images: [envoy]
- class: platform
  kind: Deployment
  labels: {control-plane: envoy-gateway}
  images: [envoyproxy/gateway]
