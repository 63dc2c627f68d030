# The third infra node takes the new pods.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: board, namespace: monitoring}
spec:
  replicas: 2
  selector: {matchLabels: {app: board}}
  template:
    metadata: {labels: {app: board}}
    spec:
      containers: [{name: c, image: example.test/board}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: board
              matchLabelKeys:
              - rollouts-pod-template-hash
              topologyKey: kubernetes.io/hostname
  strategy:
    blueGreen:
      activeService: board
      antiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {}}
