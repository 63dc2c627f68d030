# An exclusion would change none of this Job's nodes, so leaving it is no warning.
apiVersion: batch/v1
kind: Job
metadata:
  name: seed
  labels: {app.kubernetes.io/managed-by: Helm, app.kubernetes.io/instance: shop}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: seed, image: 'example/seed:1'}
