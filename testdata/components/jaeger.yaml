- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: jaeger}
  images: [jaegertracing/jaeger]
