# An application's release brings a Grafana, a Prometheus and a Jaeger that watch only that application; none has a ClusterRole.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  labels: {app.kubernetes.io/name: shop, app.kubernetes.io/instance: shop}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: shop, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: shop, app.kubernetes.io/instance: shop}
    spec:
      containers:
      - {name: shop, image: 'example/shop:1'}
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
metadata:
  name: shop-grafana
  labels: {app.kubernetes.io/name: grafana, app.kubernetes.io/instance: shop}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: grafana, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: grafana, app.kubernetes.io/instance: shop}
    spec:
      containers:
      - {name: shop-grafana, image: 'grafana/grafana:12'}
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
metadata:
  name: shop-prometheus
  labels: {app.kubernetes.io/name: prometheus, app.kubernetes.io/instance: shop}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: prometheus, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: prometheus, app.kubernetes.io/instance: shop}
    spec:
      containers:
      - {name: shop-prometheus, image: 'prom/prometheus:v3'}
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
metadata:
  name: shop-jaeger
  labels: {app.kubernetes.io/name: jaeger, app.kubernetes.io/instance: shop}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: jaeger, app.kubernetes.io/instance: shop}
  template:
    metadata:
      labels: {app.kubernetes.io/name: jaeger, app.kubernetes.io/instance: shop}
    spec:
      containers:
      - {name: shop-jaeger, image: 'jaegertracing/jaeger:2'}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
