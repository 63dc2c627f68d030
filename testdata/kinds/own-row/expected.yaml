apiVersion: example.com/v1
kind: Shard
metadata:
  name: a
spec:
  count: 3
  pods:
    metadata:
      labels: {app: shard}
    spec:
      containers:
        - {name: main, image: example.com/shard:1}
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
                  app: shard
              topologyKey: kubernetes.io/hostname
