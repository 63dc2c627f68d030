source: github.com/pomerium/ingress-controller
parts:
  - class: router
    why: Its proxy takes the traffic from outside.
    signs:
      - app: [pomerium]
        labels: {app.kubernetes.io/component: proxy}
      - runs: [pomerium/ingress-controller]
