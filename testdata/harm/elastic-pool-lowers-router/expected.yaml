# Counting that leaves a router a single pod is reported.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"router","stated":true,"edits":[{"path":"/spec/replicas","was":3,"set":1},{"path":"/spec/template/spec/nodeSelector","set":{"karpenter.sh/nodepool":"edge"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: ingress-nginx
      app.kubernetes.io/component: controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: ingress-nginx
        app.kubernetes.io/component: controller
    spec:
      containers:
      - name: main
        image: example.test/gate:1
      nodeSelector:
        karpenter.sh/nodepool: edge
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
