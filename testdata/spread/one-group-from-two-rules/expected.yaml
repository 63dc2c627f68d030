# They differ only in what they avoid; an app's port is not podplace's.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: data
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":50,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"batch"}},"namespaceSelector":{},"topologyKey":"kubernetes.io/hostname"}}]}}},{"path":"/spec/template/spec/containers/0/ports/-","set":{"name":"spread","containerPort":63344,"hostPort":63344,"hostIP":"127.0.0.1"}}]}'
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
        ports:
        - {name: spreadsheet, containerPort: 53, hostPort: 53, protocol: UDP}
        - name: spread
          containerPort: 63344
          hostPort: 63344
          hostIP: "127.0.0.1"
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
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
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/containers/0/ports","set":[{"name":"spread","containerPort":63344,"hostPort":63344,"hostIP":"127.0.0.1"}]}]}'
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
        ports:
        - name: spread
          containerPort: 63344
          hostPort: 63344
          hostIP: "127.0.0.1"
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
