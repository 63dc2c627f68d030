# A role that only a selector states does not part a workload from its volumes.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gate
  namespace: monitoring
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  serviceName: gate
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
      - name: main
        image: example.test/gate:1
  volumeClaimTemplates:
  - metadata:
      name: d
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
