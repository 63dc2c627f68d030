# An elastic pool without nodes still gets its pin, and workers are kept off it.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: crunch
  namespace: batch
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"batch","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"pool":"batch"}}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: crunch
  template:
    metadata:
      labels:
        app: crunch
    spec:
      containers:
      - image: crunch
        name: c
      nodeSelector:
        pool: batch
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"pool","operator":"NotIn","values":["batch"]}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: web
        name: c
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: pool
                operator: NotIn
                values:
                - batch
