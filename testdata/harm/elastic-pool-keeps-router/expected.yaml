# The nodes of an elastic role are not counted for a router's replicas.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"router","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"karpenter.sh/nodepool":"edge"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"controller","app.kubernetes.io/name":"ingress-nginx"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"controller","app.kubernetes.io/name":"ingress-nginx"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}}]}}}]}'
spec:
  replicas: 3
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
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: controller
                  app.kubernetes.io/name: ingress-nginx
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app.kubernetes.io/component: controller
                  app.kubernetes.io/name: ingress-nginx
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
