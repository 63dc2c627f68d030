# A router is not counted past a ResourceQuota.
apiVersion: v1
kind: ResourceQuota
metadata: {name: budget, namespace: edge}
spec:
  hard: {requests.cpu: '1'}
---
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
      - name: main
        image: example.com/app
        resources:
          requests: {cpu: 600m}
