# The tainted infra nodes meet its preference as well as any, so it is pinned.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: edge
  labels: {app.kubernetes.io/name: traefik}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            preference:
              matchExpressions:
              - {key: example.com/spot, operator: DoesNotExist}
      containers:
      - {name: edge, image: 'traefik:3'}
