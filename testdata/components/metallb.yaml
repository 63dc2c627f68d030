- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: metallb, app.kubernetes.io/component: controller}
  images: [metallb/controller]
- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: metallb, app.kubernetes.io/component: speaker}
  images: [metallb/speaker]
