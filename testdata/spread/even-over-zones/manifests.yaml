# `by: even` gives a counted router a constraint, and `zones` a preferred term.
apiVersion: apps/v1
kind: Deployment
metadata: {name: edge, namespace: edge}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: apisix}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix}
    spec:
      containers:
        - {name: main, image: example.test/edge}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: certs, namespace: certs}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: cert-manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cert-manager}
    spec:
      containers:
        - {name: main, image: example.test/certs}
