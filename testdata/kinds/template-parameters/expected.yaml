# What a parameter holds is said through another field, or reported.
apiVersion: template.openshift.io/v1
kind: Template
metadata:
  name: app
objects:
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: selector
      annotations:
        podplace/placed: '{"v":1,"kind":"DeploymentConfig","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["b"]}]}]}}}}]}'
    spec:
      template:
        metadata:
          labels:
            name: selector
        spec:
          nodeSelector: ${{SELECTOR}}
          containers:
            - {name: main, image: "example.com/selector:${TAG}"}
          tolerations:
            - key: node-role.kubernetes.io/infra
              operator: Exists
              effect: NoSchedule
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: zone
                        operator: In
                        values:
                          - b
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: value
      annotations:
        podplace/placed: '{"v":1,"kind":"DeploymentConfig","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"zone","operator":"In","values":["b"]}]}]}}}}]}'
    spec:
      template:
        metadata:
          labels:
            name: value
        spec:
          nodeSelector:
            zone: ${ZONE}
          containers:
            - {name: main, image: "example.com/value:${TAG}"}
          tolerations:
            - key: node-role.kubernetes.io/infra
              operator: Exists
              effect: NoSchedule
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: zone
                        operator: In
                        values:
                          - b
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: tolerations
      annotations:
        podplace/placed: '{"v":1,"kind":"DeploymentConfig","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"zone":"b"}}]}'
    spec:
      template:
        metadata:
          labels:
            name: tolerations
        spec:
          tolerations: ${{TOLERATIONS}}
          containers:
            - {name: main, image: "example.com/tolerations:${TAG}"}
          nodeSelector:
            zone: b
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: both
    spec:
      template:
        metadata:
          labels:
            name: both
        spec:
          nodeSelector: ${{SELECTOR}}
          affinity: ${{AFFINITY}}
          containers:
            - {name: main, image: "example.com/both:${TAG}"}
  - apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: replicas
      annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"DeploymentConfig","role":"router","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"zone":"b"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"name":"replicas"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"name":"replicas"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
    spec:
      replicas: ${{REPLICAS}}
      template:
        metadata:
          labels:
            name: replicas
        spec:
          containers:
            - {name: main, image: "example.com/replicas:${TAG}"}
          nodeSelector:
            zone: b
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
                        name: replicas
                    topologyKey: kubernetes.io/hostname
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        name: replicas
                    topologyKey: topology.kubernetes.io/zone
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: whole}
    spec:
      template: ${{TEMPLATE}}
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: pod-template}
    spec:
      nodeSets:
        - name: all
          podTemplate: ${{TEMPLATE}}
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: node-sets}
    spec:
      nodeSets: ${{SETS}}
