# It has the label of kube-state-metrics, which is part of a cluster's platform.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-state-metrics
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kube-state-metrics
    spec:
      containers:
        - name: metrics
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
# It has the label of Traefik's chart, so podplace takes it for a router.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/replicas","was":1,"set":3},{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app.kubernetes.io/name":"traefik"}},"topologyKey":"kubernetes.io/hostname"}]}}}]}'
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
        - name: router
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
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
                  app.kubernetes.io/name: traefik
              topologyKey: kubernetes.io/hostname
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
# An application.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 4
  selector:
    matchLabels:
      app.kubernetes.io/name: web
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web
    spec:
      containers:
        - name: web
          image: "registry.k8s.io/pause:3.10"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
