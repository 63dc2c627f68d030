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
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                alertmanager: main
                app.kubernetes.io/instance: main
                app.kubernetes.io/name: alertmanager
            topologyKey: kubernetes.io/hostname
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
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
