apiVersion: apps/v1
kind: Deployment
metadata: {annotations: {podplace/role: router}, name: door, namespace: a}
spec:
  replicas: 3
  selector: {matchLabels: {app: door}}
  template:
    metadata: {labels: {app: door}}
    spec:
      containers: [{image: door, name: c, ports: [{containerPort: 80, hostPort: 80}]}]
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  strategy: {rollingUpdate: {maxUnavailable: 1}}
