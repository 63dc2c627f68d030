- class: router
  kind: DaemonSet
  labels: {app.kubernetes.io/name: haproxy-ingress}
  images: [proxy]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: haproxy-ingress-default-backend}
  images: [backend]
