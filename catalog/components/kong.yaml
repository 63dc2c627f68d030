source: github.com/Kong/charts
subcharts: [postgresql, cassandra]
parts:
  - class: platform
    why: >-
      Without the proxy beside it, the ingress controller only configures one, as the operator does.
    signs:
      - runsOnly: [kong/kubernetes-ingress-controller, kong/gateway-operator, kong/kong-operator]
  - class: router
    why: The proxy takes the traffic from outside.
    scales: true
    whyScales: >-
      By default each pod has its own controller (charts/kong/values.yaml), and without a database
      these all work, with no leader (the controller's internal/manager/setup.go).
    signs:
      - app: [kong]
        labels: {app.kubernetes.io/component: [app, server]}
      - runsOnly: [kong, kong-gateway, kong/kubernetes-ingress-controller]
