# The count leaves the budget no room.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: traefik
  namespace: shop
  annotations: {podplace/role: router}
spec:
  replicas: 3
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - name: main
        image: example.com/traefik:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app.kubernetes.io/name: traefik
            topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: traefik, namespace: shop}
spec:
  minAvailable: 3
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
