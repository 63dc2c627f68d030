# An Alertmanager is placed through its own fields.
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
  namespace: monitoring
spec:
  replicas: 3
  containers:
    - name: alertmanager
      args: [--log.level=debug]
---
# Its own term is on a label that only the operator gives.
apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: apart
  namespace: monitoring
spec:
  replicas: 2
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector:
            matchLabels: {alertmanager: apart}
