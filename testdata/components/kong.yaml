- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: gateway, app.kubernetes.io/component: app}
  images: [kong]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: kong, app.kubernetes.io/component: app}
  images: [kong/kubernetes-ingress-controller]
