# Roles that part two users of one ReadWriteOnce claim are reported.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: monitoring
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {podplace/role: infra}
  name: dash
  namespace: monitoring
spec:
  replicas: 1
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
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {podplace/role: worker}
  name: backup
  namespace: monitoring
spec:
  replicas: 1
  selector:
    matchLabels:
      app: backup
  template:
    metadata:
      labels:
        app: backup
    spec:
      containers:
      - name: main
        image: example.test/backup:1
      volumes:
      - name: d
        persistentVolumeClaim:
          claimName: data
