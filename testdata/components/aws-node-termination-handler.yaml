- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: aws-node-termination-handler}
  images: [handler]
