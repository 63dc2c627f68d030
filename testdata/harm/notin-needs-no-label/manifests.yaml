# NotIn needs no label, so the agent gets its toleration.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: fluent-bit
  namespace: logs
  labels: {app.kubernetes.io/name: fluent-bit}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: fluent-bit}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fluent-bit}
    spec:
      containers:
      - name: main
        image: cr.fluentbit.io/fluent/fluent-bit:4
        resources:
          requests: {cpu: 100m}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: example.com/compute-type
                operator: NotIn
                values: [virtual]
