apiVersion: apps/v1
kind: Deployment
metadata: {name: winmeter, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: winmeter}
  template:
    metadata:
      labels: {app: winmeter}
    spec:
      containers:
      - {name: c, image: example.test/winmeter}
      os: {name: windows}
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
                  app: winmeter
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
