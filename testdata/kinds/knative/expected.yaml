# Knative refuses these fields by default, so only a stated role writes them.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: guessed
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: stated
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Service","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"serving.knative.dev/service":"stated"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"serving.knative.dev/service":"stated"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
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
                    serving.knative.dev/service: stated
                topologyKey: kubernetes.io/hostname
            - weight: 100
              podAffinityTerm:
                labelSelector:
                  matchLabels:
                    serving.knative.dev/service: stated
                topologyKey: topology.kubernetes.io/zone
