- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: public-nginx}
  images: [nginx-gateway-fabric/nginx]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: nginx-gateway}
  images: [nginx/nginx-gateway-fabric]
