- class: bootstrap
  kind: Deployment
  labels: {k8s-app: kube-dns}
  images: [coredns/coredns]
