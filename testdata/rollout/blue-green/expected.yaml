# Blue-green needs a second node for each pod; a canary that scales the old pods down needs one spare.
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: blue-green, namespace: shop}
spec:
  replicas: 2
  strategy:
    blueGreen: {activeService: web}
  selector:
    matchLabels: {app: blue-green}
  template:
    metadata:
      labels: {app: blue-green}
    spec:
      containers:
      - {name: main, image: "app"}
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
                app: blue-green
            topologyKey: kubernetes.io/hostname
---
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: dynamic, namespace: shop}
spec:
  replicas: 2
  strategy:
    canary: {dynamicStableScale: true, trafficRouting: {nginx: {stableIngress: web}}}
  selector:
    matchLabels: {app: dynamic}
  template:
    metadata:
      labels: {app: dynamic}
    spec:
      containers:
      - {name: main, image: "app"}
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
                app: dynamic
            topologyKey: kubernetes.io/hostname
