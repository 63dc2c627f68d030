- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: nvidia-device-plugin}
  images: [nvidia/k8s-device-plugin]
