# Pomerium keeps its sessions in memory, so it is pinned and not counted.
apiVersion: apps/v1
kind: Deployment
metadata: {name: pomerium, namespace: pomerium}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: pomerium, app.kubernetes.io/component: proxy}
  template:
    metadata:
      labels: {app.kubernetes.io/name: pomerium, app.kubernetes.io/component: proxy}
    spec:
      containers:
      - name: main
        image: pomerium/ingress-controller:v0.31.0
        args: [all-in-one]
