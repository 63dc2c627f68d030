apiVersion: apps/v1
kind: Deployment
metadata:
  name: aaa
spec:
  replicas: 1
  selector:
    matchLabels:
      app: aaa
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: aaa
    spec:
      containers:
      - name: main
        image: example/aaa
        ports:
        - containerPort: 9100
          hostPort: 9100
      nodeSelector:
        topology.kubernetes.io/zone: b
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bbb
spec:
  replicas: 2
  selector:
    matchLabels:
      app: bbb
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: bbb
    spec:
      containers:
      - name: main
        image: example/bbb
        ports:
        - containerPort: 9100
          hostPort: 9100
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: topology.kubernetes.io/zone
            labelSelector:
              matchLabels:
                app: bbb
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
