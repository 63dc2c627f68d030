- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: edge, app.kubernetes.io/component: controller}
  images: [ingress-nginx/controller]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: default-backend}
  images: [backend]
- class: platform
  kind: Job
  labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
  images: [certgen]
