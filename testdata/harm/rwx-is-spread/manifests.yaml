# Pods that share a ReadWriteMany claim are spread.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: monitoring
spec:
  accessModes:
  - ReadWriteMany
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dash
  namespace: monitoring
spec:
  replicas: 2
  selector:
    matchLabels:
      app: dash
  template:
    metadata:
      labels:
        app: dash
    spec:
      containers:
      - name: main
        image: example.test/dash:1
      volumes:
      - name: d
        persistentVolumeClaim:
          claimName: data
