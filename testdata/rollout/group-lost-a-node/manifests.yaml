# The installed pods may still have the required term, which would block their successors.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-a
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-a, component: es}
  template:
    metadata:
      labels: {app: es-a, component: es}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-b
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-b, component: es}
  template:
    metadata:
      labels: {app: es-b, component: es}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-c
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-c, component: es}
  template:
    metadata:
      labels: {app: es-c, component: es}
    spec:
      containers:
      - name: main
        image: example.com/es:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-d
  namespace: shop
spec:
  selector:
    matchLabels: {app: es-d, component: es}
  template:
    metadata:
      labels: {app: es-d, component: es}
    spec:
      containers:
      - name: main
        image: example.com/es:1
