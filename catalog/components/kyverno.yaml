source: github.com/kyverno/kyverno
parts:
  - class: platform
    why: Admission for the whole cluster waits for it.
    signs:
      - labels: {app.kubernetes.io/part-of: kyverno}
      - app:
          - kyverno
          - kyverno-admission-controller
          - kyverno-background-controller
          - kyverno-cleanup-controller
          - kyverno-reports-controller
