source: github.com/pomerium/ingress-controller
parts:
  - class: router
    why: Its proxy takes the traffic from outside.
    scales: false
    whyScales: >-
      By default each pod keeps the users' sessions in its own memory, and replicas need PostgreSQL
      to share them (pomerium.com/docs/reference/databroker).
    signs:
      - app: [pomerium]
        labels: {app.kubernetes.io/component: proxy}
      - runs: [pomerium/ingress-controller]
