- class: agent
  kind: DaemonSet
  labels: {k8s-app: node-local-dns}
  images: [dns/k8s-dns-node-cache]
