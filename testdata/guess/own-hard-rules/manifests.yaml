# Infra has three nodes in two zones.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: four
  namespace: monitoring
spec:
  replicas: 4
  selector:
    matchLabels: {app: four}
  template:
    metadata:
      labels: {app: four}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: four}}}
      containers:
      - name: main
        image: example.com/four:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: zonal
  namespace: monitoring
spec:
  replicas: 3
  selector:
    matchLabels: {app: zonal}
  template:
    metadata:
      labels: {app: zonal}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: zone, labelSelector: {matchLabels: {app: zonal}}}
      containers:
      - name: main
        image: example.com/zonal:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ported
  namespace: monitoring
spec:
  replicas: 4
  selector:
    matchLabels: {app: ported}
  template:
    metadata:
      labels: {app: ported}
    spec:
      containers:
      - name: main
        image: example.com/ported:1
        ports:
        - {containerPort: 80, hostPort: 80}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: skewed
  namespace: monitoring
spec:
  replicas: 3
  selector:
    matchLabels: {app: skewed}
  template:
    metadata:
      labels: {app: skewed}
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, minDomains: 3, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: skewed}}}
      containers:
      - name: main
        image: example.com/skewed:1
