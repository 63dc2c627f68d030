apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: bare, namespace: monitoring}
spec:
  config: {log: {mode: console}}
  deployment:
    spec:
      template:
        spec:
          nodeSelector:
            node-role.kubernetes.io/infra: ""
          tolerations:
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: bare
                topologyKey: kubernetes.io/hostname
---
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: three, namespace: monitoring}
spec:
  deployment:
    spec:
      replicas: 3
      strategy:
        rollingUpdate:
          maxUnavailable: 1
      template:
        spec:
          nodeSelector:
            node-role.kubernetes.io/infra: ""
          tolerations:
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - labelSelector:
                  matchLabels:
                    app: three
                topologyKey: kubernetes.io/hostname
---
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: hosted, namespace: monitoring}
spec:
  external: {url: "https://grafana.example.test"}
