# A router too, but its autoscaler owns the replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: edge
  annotations:
    podplace/role: router
spec:
  selector:
    matchLabels: {app: edge}
  template:
    metadata:
      labels: {app: edge}
    spec:
      containers:
        - name: edge
          image: registry.k8s.io/pause:{{ .Values.tag }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: edge
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: edge}
  minReplicas: 4
  maxReplicas: 6
