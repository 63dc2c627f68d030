# Bounds, a number, and keep.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: most
  namespace: shop
spec:
  replicas: 9
  selector:
    matchLabels: {app: most}
  template:
    metadata:
      labels: {app: most}
    spec:
      containers:
      - name: main
        image: example.com/most:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: least
  namespace: shop
spec:
  selector:
    matchLabels: {app: least}
  template:
    metadata:
      labels: {app: least}
    spec:
      containers:
      - name: main
        image: example.com/least:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fixed
  namespace: shop
spec:
  selector:
    matchLabels: {app: fixed}
  template:
    metadata:
      labels: {app: fixed}
    spec:
      containers:
      - name: main
        image: example.com/fixed:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: kept
  namespace: shop
spec:
  replicas: 7
  selector:
    matchLabels: {app: kept}
  template:
    metadata:
      labels: {app: kept}
    spec:
      containers:
      - name: main
        image: example.com/kept:1
