source: github.com/nginx/kubernetes-ingress
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - labels: {app.kubernetes.io/name: nginx-ingress}
      - runs: [nginx/nginx-ingress]
