source: github.com/zalando/skipper
parts:
  - class: router
    why: Its pods take the traffic from outside.
    scales: true
    whyScales: >-
      Its makers run it under an autoscaler, and before that ran it on every node
      (opensource.zalando.com/skipper/tutorials/operations).
    signs:
      - labels: {application: skipper-ingress}
        runs: [skipper]
