- class: agent
  kind: DaemonSet
  labels: {k8s-app: aws-node}
  images: [amazon-k8s-cni]
