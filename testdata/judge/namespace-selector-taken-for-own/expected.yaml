apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: blue, annotations: {podplace/role: infra}}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector: {matchLabels: {app: web}}
            namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: green}}
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: web
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
      containers: [{name: web, image: web}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
