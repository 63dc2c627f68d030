# Each object is placed; a parameter in a label is copied into the selector.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: app
objects:
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: ${NAME}
      annotations:
        podplace/placed: '{"v":1,"kind":"DeploymentConfig","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"name":"${NAME}"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"name":"${NAME}"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'
    spec:
      replicas: 2
      template:
        metadata:
          labels:
            name: ${NAME}
        spec:
          containers:
            - {name: main, image: "example.com/name:${TAG}"}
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
                        name: "${NAME}"
                    topologyKey: kubernetes.io/hostname
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        name: "${NAME}"
                    topologyKey: topology.kubernetes.io/zone
  - {apiVersion: v1, kind: Service, metadata: {name: "${NAME}"}, spec: {selector: {name: "${NAME}"}}}
labels:
  tier: platform
parameters:
  - {name: NAME, value: web}
  - {name: TAG, value: "1"}
