source: github.com/kubernetes/ingress-nginx
parts:
  - class: router
    why: The controller's pods take the traffic from outside.
    scales: true
    whyScales: >-
      Leader election is on by default, and the chart offers an autoscaler
      (charts/ingress-nginx/values.yaml).
    signs:
      - labels:
          app.kubernetes.io/name: [ingress-nginx, rke2-ingress-nginx, nginx-ingress-controller]
          app.kubernetes.io/component: controller
      - runs: [ingress-nginx/controller, nginx-ingress-controller]
  - class: platform
    why: The default backend and the webhook's Jobs only serve the controller.
    signs:
      - app: [ingress-nginx, rke2-ingress-nginx, nginx-ingress-controller]
      - runsOnly: [defaultbackend-amd64]
