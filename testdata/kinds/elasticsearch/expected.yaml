# Node affinity would turn ECK's anti-affinity off, so that is written out, unless `{}` did so.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: search
  annotations:
    podplace/placed: '{"v":1,"kind":"Elasticsearch","role":"worker","edits":[{"path":"/spec/nodeSets/0/podTemplate","set":{"spec":{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"elasticsearch.k8s.elastic.co/cluster-name":"search"}},"topologyKey":"kubernetes.io/hostname"}}]},"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}}},{"path":"/spec/nodeSets/1/podTemplate/spec/affinity/nodeAffinity","set":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}]}'
spec:
  version: 8.15.0
  nodeSets:
    - name: masters
      count: 3
      podTemplate:
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        elasticsearch.k8s.elastic.co/cluster-name: search
                    topologyKey: kubernetes.io/hostname
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: node-role.kubernetes.io/infra
                        operator: DoesNotExist
    - name: packed
      count: 2
      podTemplate:
        spec:
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: node-role.kubernetes.io/infra
                        operator: DoesNotExist
---
# A nodeSelector leaves the default in force.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: logs
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"Elasticsearch","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSets/0/podTemplate","set":{"spec":{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"elasticsearch.k8s.elastic.co/cluster-name":"logs"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"elasticsearch.k8s.elastic.co/cluster-name":"logs","elasticsearch.k8s.elastic.co/statefulset-name":"logs-es-all"}},"topologyKey":"topology.kubernetes.io/zone"}}]}},"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}}}]}'}
spec:
  version: 8.15.0
  nodeSets:
    - name: all
      count: 3
      podTemplate:
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        elasticsearch.k8s.elastic.co/cluster-name: logs
                    topologyKey: kubernetes.io/hostname
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        elasticsearch.k8s.elastic.co/cluster-name: logs
                        elasticsearch.k8s.elastic.co/statefulset-name: logs-es-all
                    topologyKey: topology.kubernetes.io/zone
          nodeSelector:
            node-role.kubernetes.io/infra: ""
          tolerations:
            - key: node-role.kubernetes.io/infra
              operator: Exists
              effect: NoSchedule
---
# It has volumes without asking for any.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: audit
  namespace: logging
  annotations:
    podplace/placed: '{"v":1,"kind":"Elasticsearch","role":"infra","edits":[{"path":"/spec/nodeSets/0/podTemplate","set":{"spec":{"affinity":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"elasticsearch.k8s.elastic.co/cluster-name":"audit"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"elasticsearch.k8s.elastic.co/cluster-name":"audit","elasticsearch.k8s.elastic.co/statefulset-name":"audit-es-all"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}}}]}'
spec:
  version: 8.15.0
  nodeSets:
    - name: all
      count: 3
      podTemplate:
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        elasticsearch.k8s.elastic.co/cluster-name: audit
                    topologyKey: kubernetes.io/hostname
                - weight: 100
                  podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        elasticsearch.k8s.elastic.co/cluster-name: audit
                        elasticsearch.k8s.elastic.co/statefulset-name: audit-es-all
                    topologyKey: topology.kubernetes.io/zone
