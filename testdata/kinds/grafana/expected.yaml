# A Grafana is placed, unless it is external.
apiVersion: grafana.integreatly.org/v1beta1
kind: Grafana
metadata: {name: bare, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Grafana","role":"infra","stated":true,"edits":[{"path":"/spec/deployment","set":{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"bare"}},"topologyKey":"kubernetes.io/hostname"}]}}}}}}}]}'}}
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
metadata: {name: three, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Grafana","role":"infra","stated":true,"edits":[{"path":"/spec/deployment/spec/strategy","set":{"rollingUpdate":{"maxUnavailable":1}}},{"path":"/spec/deployment/spec/template","set":{"spec":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"labelSelector":{"matchLabels":{"app":"three"}},"topologyKey":"kubernetes.io/hostname"}]}}}}}]}'}}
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
