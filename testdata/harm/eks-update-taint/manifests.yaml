# EKS's taint of a group's old nodes passes, so it changes no count and no toleration.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: edge
  labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
    spec:
      containers:
      - {name: main, image: example.com/router}
