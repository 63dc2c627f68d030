# One-pod copies of a workload are kept apart by anti-affinity.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-data-a
  namespace: logging
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {component: es, deployment: es-data-a}
  template:
    metadata:
      labels: {component: es, deployment: es-data-a}
    spec:
      containers:
        - name: elasticsearch
          image: example.com/elasticsearch:1
          ports:
            - {name: http, containerPort: 9200}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  component: es
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    component: es
                topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-data-b
  namespace: logging
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {component: es, deployment: es-data-b}
  template:
    metadata:
      labels: {component: es, deployment: es-data-b}
    spec:
      containers:
        - name: elasticsearch
          image: example.com/elasticsearch:1
          ports:
            - {name: http, containerPort: 9200}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  component: es
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    component: es
                topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: es-data-c
  namespace: logging
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {component: es, deployment: es-data-c}
  template:
    metadata:
      labels: {component: es, deployment: es-data-c}
    spec:
      containers:
        - name: elasticsearch
          image: example.com/elasticsearch:1
          ports:
            - {name: http, containerPort: 9200}
          resources:
            requests: {cpu: 500m, memory: 2Gi}
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  component: es
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    component: es
                topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: docker-registry
  namespace: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"docker-registry":"default"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"docker-registry":"default"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 3
  selector:
    matchLabels: {docker-registry: default}
  template:
    metadata:
      labels: {docker-registry: default}
    spec:
      containers:
        - {name: registry, image: example.com/registry:1}
      nodeSelector:
        node-role.kubernetes.io/infra: "true"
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
                    docker-registry: default
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    docker-registry: default
                topologyKey: topology.kubernetes.io/zone
