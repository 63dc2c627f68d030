- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: kubernetes-ingress}
  images: [proxy]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: haproxy}
  images: [haproxytech/haproxy-alpine]
