- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: vector, app.kubernetes.io/component: Agent}
  images: [timberio/vector]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: vector}
  images: [search]
