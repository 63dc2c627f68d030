- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: loki, app.kubernetes.io/component: gateway}
  images: [nginx-unprivileged]
- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: loki, app.kubernetes.io/component: canary}
  images: [grafana/loki-canary]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: loki}
  images: [shop]
