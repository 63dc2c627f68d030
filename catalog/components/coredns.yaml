source: github.com/coredns/helm
parts:
  - class: bootstrap
    why: Nearly every pod waits for DNS.
    signs:
      - app: [coredns, kube-dns, rke2-coredns, coredns-autoscaler, kube-dns-autoscaler]
