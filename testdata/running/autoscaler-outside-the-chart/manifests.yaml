# An autoscaler of the cluster owns the replicas, as one of the stream would.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: edge
  labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
    spec:
      containers:
      - {name: main, image: example.com/router}
