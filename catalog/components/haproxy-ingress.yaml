source: github.com/haproxy-ingress/charts
parts:
  - class: router
    why: The controller's pods take the traffic from outside.
    signs:
      - labels: {app.kubernetes.io/name: haproxy-ingress}
      - runs: [jcmoraisjr/haproxy-ingress]
  - class: platform
    why: The default backend only serves the controller.
    signs:
      - app: [haproxy-ingress-default-backend]
