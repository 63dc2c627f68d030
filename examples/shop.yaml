# It has the label of kube-state-metrics, which is part of a cluster's platform.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-state-metrics
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kube-state-metrics
    spec:
      containers:
        - name: metrics
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
---
# It has the label of Traefik's chart, so podplace takes it for a router.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
        - name: router
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
---
# An application.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  selector:
    matchLabels:
      app.kubernetes.io/name: web
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web
    spec:
      containers:
        - name: web
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
