apiVersion: apps/v1
kind: Deployment
metadata:
  name: heavy
  namespace: monitoring
spec:
  replicas: 2
  selector:
    matchLabels:
      app: heavy
  template:
    metadata:
      labels:
        app: heavy
    spec:
      containers:
      - image: heavy
        name: c
        resources:
          requests:
            cpu: '6'
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: heavy
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
