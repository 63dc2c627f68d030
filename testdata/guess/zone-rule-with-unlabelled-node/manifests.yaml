# A node outside every zone takes one pod, not all that are left.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: zone, labelSelector: {matchLabels: {app.kubernetes.io/name: traefik}}}
      containers:
      - name: main
        image: example.com/traefik:1
        ports:
        - {containerPort: 80, hostPort: 80}
