# A PreferNoSchedule taint on all infra nodes does not change the template.
apiVersion: apps/v1
kind: Deployment
metadata: {name: alerts, namespace: monitoring}
spec:
  replicas: 1
  selector:
    matchLabels: {app: alerts}
  template:
    metadata:
      labels: {app: alerts}
    spec:
      containers:
      - {name: main, image: 'example.test/alerts:1'}
