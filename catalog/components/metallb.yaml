source: github.com/metallb/metallb
parts:
  - class: platform
    why: It gives addresses to all Services of type LoadBalancer, and announces them from each node.
    signs:
      - app: [metallb, frr-k8s]
