# Admission gives its container a request that no infra node can meet.
apiVersion: v1
kind: LimitRange
metadata: {name: limits, namespace: monitoring}
spec: {limits: [{type: Container, defaultRequest: {cpu: 6}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'example/web:1'}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
