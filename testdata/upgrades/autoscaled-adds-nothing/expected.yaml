# It is unchanged, with more pods than its minimum.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: m
  namespace: monitoring
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"m"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"m"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  selector:
    matchLabels: {app: m}
  template:
    metadata:
      labels: {app: m}
    spec:
      containers:
      - name: c
        image: x:1
        resources:
          requests: {cpu: '1'}
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations:
      - {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: m
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: m
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: m, namespace: monitoring}
spec:
  minReplicas: 1
  maxReplicas: 6
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: m}
