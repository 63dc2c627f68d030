# A rule beats the annotation, which beats --role; a rule without a role passes it on.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: by-rule
  namespace: shop
  annotations: {podplace/role: worker}
spec:
  selector:
    matchLabels: {app: by-rule}
  template:
    metadata:
      labels: {app: by-rule}
    spec:
      containers:
      - name: main
        image: example.com/by-rule:1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: by-annotation
  namespace: shop
  annotations: {podplace/role: controller, podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","stated":true,"edits":[{"path":"/spec/replicas","set":1},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/control-plane":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}]}'}
spec:
  selector:
    matchLabels: {app: by-annotation}
  template:
    metadata:
      labels: {app: by-annotation}
    spec:
      containers:
      - name: main
        image: example.com/by-annotation:1
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: by-flag
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/replicas","set":1},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  selector:
    matchLabels: {app: by-flag}
  template:
    metadata:
      labels: {app: by-flag}
    spec:
      containers:
      - name: main
        image: example.com/by-flag:1
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: opted-out
  namespace: shop
  annotations: {podplace/role: none}
spec:
  selector:
    matchLabels: {app: opted-out}
  template:
    metadata:
      labels: {app: opted-out}
    spec:
      containers:
      - name: main
        image: example.com/opted-out:1
