- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: kured}
  images: [kured]
