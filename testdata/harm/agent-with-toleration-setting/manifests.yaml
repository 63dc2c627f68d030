# Longhorn's manager is left alone, since the pods that it makes would not follow.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: longhorn-manager, namespace: longhorn-system}
spec:
  selector:
    matchLabels: {app: longhorn-manager}
  template:
    metadata:
      labels: {app: longhorn-manager}
    spec:
      containers:
      - {name: main, image: 'example.test/longhorn-manager:1'}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: longhorn-default-setting, namespace: longhorn-system}
data: {default-setting.yaml: 'priority-class: storage'}
