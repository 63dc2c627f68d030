source: github.com/haproxytech/helm-charts
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: The chart runs two replicas by default (kubernetes-ingress/values.yaml).
    signs:
      - labels: {app.kubernetes.io/name: kubernetes-ingress}
      - runs: [haproxytech/kubernetes-ingress]
