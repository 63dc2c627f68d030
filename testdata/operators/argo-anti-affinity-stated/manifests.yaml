# A stated Rollout that avoids its stable pods, and fills its nodes, cannot update.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: board, namespace: monitoring, annotations: {podplace/role: infra}}
spec:
  replicas: 2
  selector: {matchLabels: {app: board}}
  template:
    metadata: {labels: {app: board}}
    spec:
      containers: [{name: c, image: example.test/board}]
  strategy:
    blueGreen:
      activeService: board
      antiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}
