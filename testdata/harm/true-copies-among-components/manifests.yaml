# Among workloads that share an image, only the true copies are kept apart.
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-read
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: read
  template:
    metadata:
      labels:
        app: tally
        component: read
    spec:
      containers:
      - args:
        - --mode=read
        image: tally:1
        name: c
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-write-a
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: a
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: a
    spec:
      containers:
      - args:
        - --mode=write
        image: tally:1
        name: c
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-write-b
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: b
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: b
    spec:
      containers:
      - args:
        - --mode=write
        image: tally:1
        name: c
