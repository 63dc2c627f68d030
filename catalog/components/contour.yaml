source: github.com/projectcontour/helm-charts
parts:
  - class: router
    why: Its Envoy takes the traffic from outside.
    scales: true
    whyScales: >-
      By default the chart runs an Envoy on every node, and it offers a Deployment with an
      autoscaler instead (charts/contour/values.yaml).
    signs:
      - app: [contour]
        labels: {app.kubernetes.io/component: envoy}
      - runsOnly: [projectcontour/contour, envoyproxy/envoy]
        app: [envoy]
        kind: [DaemonSet]
  - class: platform
    why: Contour itself only configures Envoy.
    signs:
      - app: [contour]
        labels: {app.kubernetes.io/component: [contour, contour-certgen]}
      - runsOnly: [projectcontour/contour]
