- class: bootstrap
  kind: DaemonSet
  labels: {app.kubernetes.io/name: kube-vip}
  images: [kube-vip]
