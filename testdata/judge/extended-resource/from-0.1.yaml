apiVersion: apps/v1
kind: Deployment
metadata: {name: scorer, namespace: monitoring}
spec:
  replicas: 1
  selector:
    matchLabels: {app: scorer}
  template:
    metadata:
      labels: {app: scorer}
    spec:
      containers:
      - name: c
        image: example.test/scorer
        resources:
          limits: {example.test/card: 1}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
