# A PrometheusAgent is placed in both of its modes.
apiVersion: monitoring.coreos.com/v1alpha1
kind: PrometheusAgent
metadata: {name: edge, namespace: monitoring}
spec: {replicas: 2, shards: 2}
---
apiVersion: monitoring.coreos.com/v1alpha1
kind: PrometheusAgent
metadata: {name: nodes, namespace: monitoring}
spec: {mode: DaemonSet}
