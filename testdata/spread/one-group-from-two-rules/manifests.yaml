# They differ only in what they avoid; an app's port is not podplace's.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: data
  namespace: shop
spec:
  selector:
    matchLabels: {app: data, component: es}
  template:
    metadata:
      labels: {app: data, component: es}
    spec:
      containers:
      - name: main
        image: example.com/data:1
        ports:
        - {name: spreadsheet, containerPort: 53, hostPort: 53, protocol: UDP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: master
  namespace: shop
spec:
  selector:
    matchLabels: {app: master, component: es}
  template:
    metadata:
      labels: {app: master, component: es}
    spec:
      containers:
      - name: main
        image: example.com/master:1
