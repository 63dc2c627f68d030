# What a user typed stays text.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "a\e[31m\nb: \"c\" # d"
  namespace: shop
  annotations: {podplace/role: controller}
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
