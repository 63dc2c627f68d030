# An elastic pool with one node gets the same edits as with none.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: crunch
  namespace: batch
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
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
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
