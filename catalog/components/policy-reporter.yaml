source: github.com/kyverno/policy-reporter
parts:
  - class: platform
    why: It reports on the policies of the whole cluster.
    signs:
      - app: [policy-reporter, policy-reporter-ui]
