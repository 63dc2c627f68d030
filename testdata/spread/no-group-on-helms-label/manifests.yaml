# A term on managed-by would repel other releases.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docs
  namespace: shop
spec:
  selector:
    matchLabels: {app: docs, app.kubernetes.io/managed-by: Helm}
  template:
    metadata:
      labels: {app: docs, app.kubernetes.io/managed-by: Helm}
    spec:
      containers:
      - name: main
        image: example.com/nginx:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: status
  namespace: shop
spec:
  selector:
    matchLabels: {app: status, app.kubernetes.io/managed-by: Helm}
  template:
    metadata:
      labels: {app: status, app.kubernetes.io/managed-by: Helm}
    spec:
      containers:
      - name: main
        image: example.com/nginx:1
