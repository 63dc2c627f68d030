source: github.com/haproxy-ingress/charts
parts:
  - class: router
    why: The controller's pods take the traffic from outside.
    scales: true
    whyScales: >-
      Its pods elect a leader to write status (docs/content/en/docs/configuration/command-line.md),
      and the chart's README makes it a DaemonSet with one value.
    signs:
      - labels: {app.kubernetes.io/name: haproxy-ingress}
      - runs: [jcmoraisjr/haproxy-ingress]
  - class: platform
    why: The default backend only serves the controller.
    signs:
      - app: [haproxy-ingress-default-backend]
