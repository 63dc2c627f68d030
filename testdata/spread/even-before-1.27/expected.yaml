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
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
        - key: node-role.kubernetes.io/infra
          operator: Exists
          effect: NoSchedule
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app.kubernetes.io/name: apisix
              topologyKey: kubernetes.io/hostname
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: apisix
                topologyKey: topology.kubernetes.io/zone
  replicas: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 1
