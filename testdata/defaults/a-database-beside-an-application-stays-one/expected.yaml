# A component does not adopt the database of a release that also holds an application.
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: apisix, labels: {app.kubernetes.io/instance: shop}}
spec: {controller: example.test/apisix}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"router","edits":[{"path":"/spec/replicas","set":3},{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"shop","app.kubernetes.io/name":"apisix"}},"topologyKey":"kubernetes.io/hostname"}],"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"shop","app.kubernetes.io/name":"apisix"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: apisix, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/gateway}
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
                  app.kubernetes.io/instance: shop
                  app.kubernetes.io/name: apisix
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/instance: shop
                    app.kubernetes.io/name: apisix
                matchLabelKeys:
                  - pod-template-hash
                topologyKey: topology.kubernetes.io/zone
  replicas: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: store, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/etcd}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: web, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web, app.kubernetes.io/instance: shop}
    spec:
      containers:
        - {name: main, image: example.test/app}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
