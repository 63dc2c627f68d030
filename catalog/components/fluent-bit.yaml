source: github.com/fluent/helm-charts
parts:
  - class: agent
    why: >-
      It collects the logs of the node that it runs on. As an application's sidecar it does not
      count.
    signs:
      - app: [fluent-bit, aws-for-fluent-bit, fluent-operator]
      - kind: [DaemonSet]
        runsOnly: [fluent-bit, aws-for-fluent-bit]
