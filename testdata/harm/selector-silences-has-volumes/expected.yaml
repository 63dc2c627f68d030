apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tsdb
  namespace: monitoring
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tsdb
  serviceName: tsdb
  template:
    metadata:
      labels:
        app: tsdb
    spec:
      containers:
      - name: main
        image: example.test/tsdb:1
      nodeSelector:
        pool: sys
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  volumeClaimTemplates:
  - metadata:
      name: d
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
