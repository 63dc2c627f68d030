# It is counted on the two nodes that can hold it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/role: router}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: example/web, resources: {requests: {cpu: 3}}}]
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
                app: web
            topologyKey: kubernetes.io/hostname
  replicas: 3
  strategy:
    rollingUpdate:
      maxUnavailable: 1
