# The Deployment is placed, and no template is invented.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: shop
  annotations: {podplace/role: infra}
spec:
  replicas: 3
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: shop-template}
  strategy:
    canary: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-template
spec:
  replicas: 0
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      containers:
        - {name: main, image: example.com/shop:1}
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: orphan
spec:
  workloadRef: {apiVersion: apps/v1, kind: Deployment, name: elsewhere}
