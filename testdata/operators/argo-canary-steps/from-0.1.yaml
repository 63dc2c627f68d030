apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: gate, namespace: edge}
spec:
  replicas: 3
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - {name: c, image: example.test/gate}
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
                app.kubernetes.io/name: traefik
            topologyKey: kubernetes.io/hostname
  strategy:
    canary:
      steps:
      - {setWeight: 10}
      - pause: {duration: 1m}
      maxUnavailable: 1
