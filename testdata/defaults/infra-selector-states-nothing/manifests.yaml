# Infra's selector only says where the nodes are, so this guess yields to the workload's own selector.
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop, namespace: monitoring}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web}
    spec:
      nodeSelector: {kubernetes.io/hostname: app1}
      containers:
        - {name: main, image: web}
