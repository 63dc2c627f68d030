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
  annotations: {podplace/role: infra}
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
