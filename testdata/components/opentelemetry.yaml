- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: opentelemetry-collector}
  images: [otel/opentelemetry-collector-k8s]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: cart, app.kubernetes.io/part-of: opentelemetry-demo}
  images: [demo]
