# A ThanosRuler is placed through its own fields.
apiVersion: monitoring.coreos.com/v1
kind: ThanosRuler
metadata:
  name: rules
  namespace: monitoring
spec:
  replicas: 2
  queryEndpoints: [query:10901]
