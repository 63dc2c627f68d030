# A claim without a class gets the default one, which cannot serve the stated role.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: monitoring}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: meter
  namespace: monitoring
  labels: {app: meter}
spec:
  replicas: 1
  selector:
    matchLabels: {app: meter}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
      - {name: main, image: example.com/meter}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
