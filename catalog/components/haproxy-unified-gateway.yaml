source: github.com/haproxytech/helm-charts
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: >-
      The chart's manual turns on an autoscaler or a DaemonSet without asking for leader election,
      which is off by default (haproxy-unified-gateway/README.md).
    signs:
      - app: [haproxy-unified-gateway]
      - runs: [haproxy-unified-gateway]
