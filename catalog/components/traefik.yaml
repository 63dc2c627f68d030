source: github.com/traefik/traefik-helm-chart
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - labels: {app.kubernetes.io/name: [traefik, rke2-traefik]}
      - app: [traefik, rke2-traefik]
        runs: [traefik, hardened-traefik]
