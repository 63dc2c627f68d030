# The registry has a selector of its own; its console does not.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docker-registry
  namespace: default
spec:
  selector:
    matchLabels: {app: docker-registry}
  template:
    metadata:
      labels: {app: docker-registry}
    spec:
      containers:
      - name: main
        image: example.com/docker-registry:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: registry-console
  namespace: default
spec:
  selector:
    matchLabels: {app: registry-console}
  template:
    metadata:
      labels: {app: registry-console}
    spec:
      containers:
      - name: main
        image: example.com/registry-console:1
