# The spare node lacks their volumes, so each must stop before its successor starts.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: a
spec:
  capacity:
    storage: 1Gi
  accessModes:
  - ReadWriteOnce
  storageClassName: ''
  local:
    path: /srv/a
  claimRef:
    namespace: shop
    name: a
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - infra0
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: a
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: ''
  volumeName: a
  resources:
    requests:
      storage: 1Gi
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: b
spec:
  capacity:
    storage: 1Gi
  accessModes:
  - ReadWriteOnce
  storageClassName: ''
  local:
    path: /srv/b
  claimRef:
    namespace: shop
    name: b
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values:
          - infra1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: b
spec:
  accessModes:
  - ReadWriteOnce
  storageClassName: ''
  volumeName: b
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idx-a
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"idx"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"idx"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: idx
      member: a
  template:
    metadata:
      labels:
        app: idx
        member: a
    spec:
      containers:
      - name: main
        image: example/idx
      volumes:
      - name: d
        persistentVolumeClaim:
          claimName: a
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
                app: idx
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: idx
              topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: idx-b
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"idx"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"idx"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: idx
      member: b
  template:
    metadata:
      labels:
        app: idx
        member: b
    spec:
      containers:
      - name: main
        image: example/idx
      volumes:
      - name: d
        persistentVolumeClaim:
          claimName: b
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
                app: idx
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: idx
              topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
