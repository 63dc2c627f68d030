# Its data is in a hostPath volume, which has no node affinity.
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
  strategy: {type: Recreate}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
      - {name: main, image: example.com/meter}
      volumes:
      - name: data
        persistentVolumeClaim: {claimName: data}
