# Its pods have a selector that their template lacks.
apiVersion: apps/v1
kind: Deployment
metadata: {name: grafana, namespace: team}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: grafana}
  template:
    metadata:
      labels: {app.kubernetes.io/name: grafana}
    spec:
      containers:
      - {name: main, image: 'grafana/grafana:12.0.0'}
