# It is not pinned, but spread; a worker is still kept off infra.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: store
  namespace: logging
spec:
  replicas: 2
  selector:
    matchLabels: {app: store}
  template:
    metadata:
      labels: {app: store}
    spec:
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
      containers:
      - name: main
        image: example.com/store:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  namespace: shop
spec:
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      volumes:
      - {name: data, persistentVolumeClaim: {claimName: data}}
      containers:
      - name: main
        image: example.com/db:1
