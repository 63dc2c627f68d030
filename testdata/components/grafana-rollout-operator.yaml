- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: rollout-operator}
  images: [grafana/rollout-operator]
