# A DaemonSet that the catalogue lacks mounts a folder of its node, as node agents do.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: probe
  labels: {app.kubernetes.io/name: probe}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: probe}
  template:
    metadata:
      labels: {app.kubernetes.io/name: probe}
    spec:
      volumes:
      - name: logs
        hostPath: {path: /var/log}
      containers:
      - name: probe
        image: example/probe:1
        volumeMounts:
        - {name: logs, mountPath: /logs}
