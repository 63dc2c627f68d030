# A Grafana is placed, unless it is external.
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: bare, namespace: monitoring}
spec:
  config: {log: {mode: console}}
---
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: three, namespace: monitoring}
spec:
  deployment:
    spec:
      replicas: 3
---
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: hosted, namespace: monitoring}
spec:
  external: {url: "https://grafana.example.test"}
