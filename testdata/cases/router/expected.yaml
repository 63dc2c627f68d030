# A router follows the inventory's router selector, with a replica for each of those nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
  namespace: default
  labels: {router: router}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"router","stated":true,"edits":[{"path":"/spec/replicas","was":4,"set":2},{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector/region","was":"infra","set":"edge"},{"path":"/spec/template/spec/nodeSelector/zone","set":"router"},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"router":"router"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  replicas: 2
  selector:
    matchLabels: {router: router}
  template:
    metadata:
      labels: {router: router}
    spec:
      hostNetwork: true
      nodeSelector:
        region: edge
        zone: router
      containers:
        - name: router
          image: example.com/haproxy-router:1
          ports:
            - containerPort: 80
            - containerPort: 443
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
                    router: router
                topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
