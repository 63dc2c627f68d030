# What a user typed stays text.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "a\e[31m\nb: \"c\" # d"
  namespace: shop
  annotations: {podplace/role: controller, podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/control-plane":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"x: #y\n"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"x: #y\n"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  replicas: 2
  selector:
    matchLabels: {app: "x: #y\n"}
  template:
    metadata:
      labels: {app: "x: #y\n"}
    spec:
      containers:
      - name: main
        image: example.com/a:1
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: "x: #y\n"
              matchLabelKeys:
              - pod-template-hash
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: "x: #y\n"
              matchLabelKeys:
              - pod-template-hash
              topologyKey: topology.kubernetes.io/zone
