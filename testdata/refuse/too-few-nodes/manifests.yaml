# Four pods on three nodes; an autoscaler is judged by its minimum.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  replicas: 4
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      containers:
      - name: main
        image: example.com/api:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: auto
  namespace: shop
spec:
  selector:
    matchLabels: {app: auto}
  template:
    metadata:
      labels: {app: auto}
    spec:
      containers:
      - name: main
        image: example.com/auto:1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: auto, namespace: shop}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: auto}
  minReplicas: 4
  maxReplicas: 9
