apiVersion: apps/v1
kind: Deployment
metadata: {name: gauge, namespace: monitoring}
spec:
  replicas: 1
  selector:
    matchLabels: {app: gauge}
  template:
    metadata:
      labels: {app: gauge}
    spec:
      containers:
      - {name: c, image: example.test/gauge}
      tolerations:
      - {operator: Exists, effect: NoExecute, tolerationSeconds: 5}
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      nodeSelector:
        node-role.kubernetes.io/infra: ""
