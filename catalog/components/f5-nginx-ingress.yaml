source: github.com/nginx/kubernetes-ingress
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: The chart (charts/nginx-ingress) starts its pods with leader election on by default.
    signs:
      - labels: {app.kubernetes.io/name: nginx-ingress}
      - runs: [nginx/nginx-ingress]
