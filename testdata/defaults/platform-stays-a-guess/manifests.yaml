# Infra's selector does not pin a component that has volumes.
apiVersion: apps/v1
kind: Deployment
metadata: {name: grafana, namespace: monitoring}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: grafana}
  template:
    metadata:
      labels: {app.kubernetes.io/name: grafana}
    spec:
      containers:
        - {name: main, image: example.test/app}
      volumes:
        - {name: data, persistentVolumeClaim: {claimName: data}}
