apiVersion: apps/v1
kind: Deployment
metadata: {name: meter, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: meter}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
      - {name: c, image: example.test/meter}
      tolerations:
      - {key: grade, operator: Gt, value: '900', effect: NoSchedule}
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: meter
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
