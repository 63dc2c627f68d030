source: github.com/apache/apisix-helm-chart
subcharts: [etcd]
parts:
  - class: platform
    why: The ingress controller and the control plane only configure the proxy.
    signs:
      - runs: [apisix-ingress-controller]
      - app: [apisix]
        labels: {app.kubernetes.io/component: [control-plane, ingress-controller]}
  - class: router
    why: The proxy takes the traffic from outside.
    scales: true
    whyScales: >-
      By default all pods take their routes from one etcd, and the chart offers an autoscaler and a
      DaemonSet (charts/apisix/values.yaml).
    signs:
      - labels: {app.kubernetes.io/name: apisix}
      - runs: [apache/apisix]
