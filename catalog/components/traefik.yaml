source: github.com/traefik/traefik-helm-chart
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: >-
      The chart's EXAMPLES.md runs it under an autoscaler or as a DaemonSet, and
      traefik/templates/deployment.yaml refuses more replicas only with ACME.
    signs:
      - labels: {app.kubernetes.io/name: [traefik, rke2-traefik]}
      - app: [traefik, rke2-traefik]
        runs: [traefik, hardened-traefik]
