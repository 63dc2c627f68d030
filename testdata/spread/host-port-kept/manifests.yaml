# A port that it has is used; two groups get two ports.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: has
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: has}
  template:
    metadata:
      labels: {app: has}
    spec:
      containers:
      - name: main
        image: example.com/has:1
        ports:
        - {containerPort: 80, hostPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: one
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: one}
  template:
    metadata:
      labels: {app: one}
    spec:
      containers:
      - name: main
        image: example.com/one:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: two
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: two}
  template:
    metadata:
      labels: {app: two}
    spec:
      containers:
      - name: main
        image: example.com/two:1
