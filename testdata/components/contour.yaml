- class: router
  kind: DaemonSet
  labels: {app.kubernetes.io/name: contour, app.kubernetes.io/component: envoy}
  images: [projectcontour/contour, envoyproxy/envoy]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: contour, app.kubernetes.io/component: contour}
  images: [projectcontour/contour]
- class: null
  kind: Deployment
  labels: {app: envoy}
  images: [envoyproxy/envoy]
