# A firm enough rule of its own is left alone, but not one that misses the group.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: api}}}
      containers:
      - name: main
        image: example.com/api:1
---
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: es-a}}}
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
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: es-b}}}
      containers:
      - name: main
        image: example.com/es:1
