# It starts with 4 pods, whatever its autoscaler's minimum, and there are 3 router nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
spec:
  replicas: 4
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
      - name: main
        image: example/gate
        ports:
        - containerPort: 80
          hostPort: 80
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gate
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gate
  minReplicas: 2
  maxReplicas: 6
