apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
  annotations:
    podplace/role: infra
spec:
  replicas: 1
  selector:
    matchLabels:
      app: store
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - name: main
        image: example/store
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  serviceName: store
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: side
  annotations:
    podplace/role: infra
spec:
  replicas: 1
  selector:
    matchLabels:
      app: side
  template:
    metadata:
      labels:
        app: side
    spec:
      containers:
      - name: main
        image: example/side
        ports:
        - name: spread
          containerPort: 63791
          hostPort: 63791
          hostIP: "127.0.0.1"
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: store
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
