# Its volume will be made where the pod lands, so a guess pins it.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: grafana
  namespace: dash
  labels: {app.kubernetes.io/name: grafana}
spec:
  replicas: 1
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests: {storage: 1Gi}
  selector:
    matchLabels: {app.kubernetes.io/name: grafana}
  template:
    metadata:
      labels: {app.kubernetes.io/name: grafana}
    spec:
      containers:
      - name: main
        image: grafana/grafana:12
        resources:
          requests: {cpu: 100m}
