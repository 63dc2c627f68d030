source: github.com/haproxytech/helm-charts
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - app: [haproxy-unified-gateway]
      - runs: [haproxy-unified-gateway]
