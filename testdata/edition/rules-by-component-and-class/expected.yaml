apiVersion: apps/v1
kind: Deployment
metadata: {name: edge, namespace: edge}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: apisix}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix}
    spec:
      containers:
        - {name: main, image: example.test/edge}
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
                    app.kubernetes.io/name: apisix
                matchLabelKeys:
                  - pod-template-hash
                topologyKey: kubernetes.io/hostname
  replicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: certs, namespace: certs}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: cert-manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cert-manager}
    spec:
      containers:
        - {name: main, image: example.test/certs}
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: cert-manager
                matchLabelKeys:
                  - pod-template-hash
                topologyKey: kubernetes.io/hostname
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs, namespace: logs}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: fluent-bit}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fluent-bit}
    spec:
      containers:
        - {name: main, image: example.test/logs}
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ui, namespace: storage}
spec:
  selector:
    matchLabels: {app: longhorn-ui}
  template:
    metadata:
      labels: {app: longhorn-ui}
    spec:
      containers:
        - {name: main, image: example.test/app}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: manager, namespace: storage}
spec:
  selector:
    matchLabels: {app: longhorn-manager}
  template:
    metadata:
      labels: {app: longhorn-manager}
    spec:
      containers:
        - {name: main, image: example.test/app}
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
