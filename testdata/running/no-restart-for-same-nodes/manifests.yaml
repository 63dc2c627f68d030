# A taint keeps it off the infra nodes already, so an exclusion is not worth stopping its only pod.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: db
  namespace: blog
  labels: {app.kubernetes.io/name: db}
spec:
  replicas: 1
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: db}
  template:
    metadata:
      labels: {app.kubernetes.io/name: db}
    spec:
      containers:
      - name: main
        image: example.com/db:1
        resources:
          requests: {cpu: 100m}
