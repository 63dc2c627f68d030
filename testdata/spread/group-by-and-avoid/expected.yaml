# Different images, one group; and pods to stay away from.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: data
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":50,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"cassandra"},"matchExpressions":[{"key":"tier","operator":"In","values":["a","b"]}]},"namespaces":["metrics"],"topologyKey":"kubernetes.io/hostname"}},{"weight":50,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"batch"}},"namespaceSelector":{},"topologyKey":"kubernetes.io/hostname"}}]}}}]}'
spec:
  selector:
    matchLabels: {app: data, component: es}
  template:
    metadata:
      labels: {app: data, component: es}
    spec:
      containers:
      - name: main
        image: example.com/data:1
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
                component: es
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: cassandra
                matchExpressions:
                - key: tier
                  operator: In
                  values:
                  - a
                  - b
              namespaces:
              - metrics
              topologyKey: kubernetes.io/hostname
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: batch
              namespaceSelector: {}
              topologyKey: kubernetes.io/hostname
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: master
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"component":"es"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":50,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"cassandra"},"matchExpressions":[{"key":"tier","operator":"In","values":["a","b"]}]},"namespaces":["metrics"],"topologyKey":"kubernetes.io/hostname"}},{"weight":50,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"batch"}},"namespaceSelector":{},"topologyKey":"kubernetes.io/hostname"}}]}}}]}'
spec:
  selector:
    matchLabels: {app: master, component: es}
  template:
    metadata:
      labels: {app: master, component: es}
    spec:
      containers:
      - name: main
        image: example.com/master:1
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
                component: es
            topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: cassandra
                matchExpressions:
                - key: tier
                  operator: In
                  values:
                  - a
                  - b
              namespaces:
              - metrics
              topologyKey: kubernetes.io/hostname
          - weight: 50
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: batch
              namespaceSelector: {}
              topologyKey: kubernetes.io/hostname
