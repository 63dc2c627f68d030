- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: haproxy-unified-gateway}
  images: [proxy]
