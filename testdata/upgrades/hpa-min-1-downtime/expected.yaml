# At its minimum, the only pod stops first.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gate
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/name":"traefik"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
      - name: main
        image: example/gate
        ports:
        - containerPort: 80
          hostPort: 80
      nodeSelector:
        node-role.kubernetes.io/infra: ""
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
                  app.kubernetes.io/name: traefik
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
  strategy:
    rollingUpdate:
      maxUnavailable: 1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gate
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: gate
  minReplicas: 1
  maxReplicas: 5
