# It stops a pod first, unless it is told to surge.
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: plain
  annotations: {podplace/role: router}
spec:
  replicas: 3
  selector:
    matchLabels: {app: plain}
  template:
    metadata:
      labels: {app: plain}
    spec:
      containers:
        - {name: main, image: example.com/plain:1}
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
                  app: plain
              topologyKey: kubernetes.io/hostname
---
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata:
  name: surging
  annotations: {podplace/role: router}
spec:
  updateStrategy:
    maxSurge: 1
    maxUnavailable: 1
  selector:
    matchLabels: {app: surging}
  template:
    metadata:
      labels: {app: surging}
    spec:
      containers:
        - {name: main, image: example.com/surging:1}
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
                  app: surging
              topologyKey: kubernetes.io/hostname
  replicas: 3
