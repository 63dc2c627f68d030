- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/part-of: kubernetes-dashboard, app.kubernetes.io/instance: console}
  images: [dashboard-web]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: kong, app.kubernetes.io/component: app, app.kubernetes.io/instance: console}
  images: [kong]
