- class: agent
  kind: DaemonSet
  labels: {k8s-app: kube-router}
  images: [kube-router]
