source: github.com/haproxytech/helm-charts
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - labels: {app.kubernetes.io/name: kubernetes-ingress}
      - runs: [haproxytech/kubernetes-ingress]
