# Another release holds port 80 on each router node, so the guess is held back.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: b}
spec:
  replicas: 3
  selector: {matchLabels: {app.kubernetes.io/name: traefik}}
  template:
    metadata: {labels: {app.kubernetes.io/name: traefik}}
    spec:
      containers: [{name: main, image: 'example/gate:1', ports: [{containerPort: 80, hostPort: 80}]}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  strategy:
    rollingUpdate:
      maxUnavailable: 1
