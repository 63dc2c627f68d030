# Two shards of one replica are two pods to spread.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: sharded
  namespace: monitoring
spec:
  replicas: 1
  shards: 2
  nodeSelector:
    kubernetes.io/os: linux
---
# A guess does not part it from its volumes.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: stored
  namespace: monitoring
spec:
  replicas: 2
  storage:
    volumeClaimTemplate:
      spec:
        resources:
          requests: {storage: 10Gi}
---
# Each pod holds port 9090, and there are only three infra nodes.
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata:
  name: on-host
  namespace: monitoring
spec:
  replicas: 4
  hostNetwork: true
