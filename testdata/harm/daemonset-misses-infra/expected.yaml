apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: store-node
  namespace: monitoring
spec:
  selector:
    matchLabels:
      app: store-node
  template:
    metadata:
      labels:
        app: store-node
    spec:
      containers:
      - name: main
        image: example.test/store-node:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dash
  namespace: monitoring
spec:
  replicas: 1
  selector:
    matchLabels:
      app: dash
  template:
    metadata:
      labels:
        app: dash
    spec:
      containers:
      - name: main
        image: example.test/dash:1
      volumes:
      - name: s
        csi:
          driver: store.example.test
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
