- class: router
  kind: DaemonSet
  labels: {app.kubernetes.io/name: edge}
  images: [nginx/nginx-ingress]
