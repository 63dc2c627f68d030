# A guess yields to what the chart asks for.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: metrics}
  template:
    metadata:
      labels: {app: metrics}
    spec:
      nodeSelector: {disk: ssd}
      containers:
      - name: main
        image: example.com/metrics:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      nodeSelector: {node-role.kubernetes.io/infra: ""}
      containers:
      - name: main
        image: example.com/web:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bound
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: bound}
  template:
    metadata:
      labels: {app: bound}
    spec:
      nodeName: app1
      containers:
      - name: main
        image: example.com/bound:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: lost
  namespace: shop
spec:
  selector:
    matchLabels: {app: lost}
  template:
    metadata:
      labels: {app: lost}
    spec:
      nodeSelector: {disk: tape}
      containers:
      - name: main
        image: example.com/lost:1
