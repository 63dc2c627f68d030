# An agent holds the port on every node, in another namespace.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
  namespace: kube-system
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers:
      - name: main
        image: example.com/agent:1
        ports:
        - {containerPort: 80, hostPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
  annotations: {podplace/role: router}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      hostNetwork: true
      containers:
      - name: main
        image: example.com/traefik:1
        ports:
        - {containerPort: 80}
