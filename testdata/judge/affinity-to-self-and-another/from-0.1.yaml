apiVersion: apps/v1
kind: Deployment
metadata: {name: store, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: store}}
  template:
    metadata: {labels: {app: store, suite: till}}
    spec:
      containers: [{name: store, image: store}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: gate}}
  template:
    metadata: {labels: {app: gate, suite: till, app.kubernetes.io/name: traefik}}
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {suite: till}}}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: gate
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
      containers: [{name: gate, image: gate}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
