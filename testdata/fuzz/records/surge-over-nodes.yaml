# The third infra node takes the new pods.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: board, namespace: monitoring}
spec:
  replicas: 4
  selector: {matchLabels: {app: board}}
  template:
    metadata: {labels: {app: board}}
    spec:
      containers: [{name: c, image: example.test/board}]
  strategy:
    blueGreen:
      activeService: board
      antiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}
