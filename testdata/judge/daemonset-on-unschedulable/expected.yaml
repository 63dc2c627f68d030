apiVersion: apps/v1
kind: DaemonSet
metadata: {name: front, namespace: default, annotations: {podplace/role: router}}
spec:
  selector: {matchLabels: {app: front}}
  template:
    metadata: {labels: {app: front}}
    spec:
      containers: [{name: c, image: example.test/front}]
      nodeSelector:
        region: infra
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
