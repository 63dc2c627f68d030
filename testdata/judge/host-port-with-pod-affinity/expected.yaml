# A host port and a pod affinity together leave no spare node for an update.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: store
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"StatefulSet","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: store
  template:
    metadata:
      labels:
        app: store
    spec:
      containers:
      - name: main
        image: example/store
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  serviceName: store
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: side
  annotations:
    podplace/role: infra
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/containers/0/ports","set":[{"name":"spread","containerPort":63791,"hostPort":63791,"hostIP":"127.0.0.1"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app: side
  template:
    metadata:
      labels:
        app: side
    spec:
      containers:
      - name: main
        image: example/side
        ports:
        - name: spread
          containerPort: 63791
          hostPort: 63791
          hostIP: "127.0.0.1"
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: store
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  strategy:
    rollingUpdate:
      maxUnavailable: 1
