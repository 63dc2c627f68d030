- class: agent
  kind: DaemonSet
  labels: {k8s-app: logs}
  images: [fluent/fluent-bit]
- class: null
  kind: Deployment
  labels: {app: shop}
  images: [shop, fluent/fluent-bit]
