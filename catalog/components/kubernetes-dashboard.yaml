source: github.com/kubernetes/dashboard
subcharts: [kong]
parts:
  - class: platform
    why: >-
      It is the console of the whole cluster. The Kong in its release is its own proxy, not a
      router.
    signs:
      - app: [kubernetes-dashboard]
      - labels: {app.kubernetes.io/part-of: kubernetes-dashboard}
