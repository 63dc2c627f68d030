# A third and two thirds of three pods need no fourth, so maxSurge stays.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: gate, namespace: monitoring, annotations: {podplace/role: router}}
spec:
  replicas: 3
  selector: {matchLabels: {app: gate}}
  template:
    metadata: {labels: {app: gate}}
    spec:
      containers: [{name: c, image: example.test/gate}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels:
                app: gate
            topologyKey: kubernetes.io/hostname
  strategy:
    canary:
      steps: [{setWeight: 33}, {pause: {}}, {setWeight: 66}]
      maxUnavailable: 1
