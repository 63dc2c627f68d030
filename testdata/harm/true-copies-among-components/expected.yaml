apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-read
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: read
  template:
    metadata:
      labels:
        app: tally
        component: read
    spec:
      containers:
      - args:
        - --mode=read
        image: tally:1
        name: c
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-write-a
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: a
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: a
    spec:
      containers:
      - args:
        - --mode=write
        image: tally:1
        name: c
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
                app: tally
                component: write
            topologyKey: kubernetes.io/hostname
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    podplace/role: infra
  name: tally-write-b
  namespace: tally
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tally
      component: write
      member: b
  template:
    metadata:
      labels:
        app: tally
        component: write
        member: b
    spec:
      containers:
      - args:
        - --mode=write
        image: tally:1
        name: c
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
                app: tally
                component: write
            topologyKey: kubernetes.io/hostname
