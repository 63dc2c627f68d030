# A Prometheus has replicas times shards pods.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: sharded
  namespace: monitoring
spec:
  replicas: 2
  shards: 2
