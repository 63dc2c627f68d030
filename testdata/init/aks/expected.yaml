# The policy of `init` for a cluster like AKS, with a Windows pool and no infra nodes.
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
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: logs, namespace: logs, annotations: {podplace/placed: '{"v":1,"kind":"DaemonSet","role":"agent","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"kubernetes.io/os":"linux"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"},{"key":"CriticalAddonsOnly","value":"true","effect":"NoSchedule"}]}]}'}}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: fluent-bit}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fluent-bit}
    spec:
      containers:
        - {name: main, image: example.test/logs}
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
        - key: CriticalAddonsOnly
          value: "true"
          effect: NoSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"kubernetes.io/os":"linux"}}]}'}}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: main, image: example.test/app}
      nodeSelector:
        kubernetes.io/os: linux
