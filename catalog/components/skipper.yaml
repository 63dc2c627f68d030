source: github.com/zalando/skipper
parts:
  - class: router
    why: Its pods take the traffic from outside.
    signs:
      - labels: {application: skipper-ingress}
        runs: [skipper]
