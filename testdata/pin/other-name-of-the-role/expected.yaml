# A stated role replaces its own older label.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: legacy
  namespace: shop
  annotations: {podplace/role: controller}
spec:
  selector:
    matchLabels: {app: legacy}
  template:
    metadata:
      labels: {app: legacy}
    spec:
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      containers:
      - name: main
        image: example.com/legacy:1
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
  annotations: {podplace/role: infra}
spec:
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      containers:
      - name: main
        image: example.com/api:1
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
