apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: logs, namespace: search, annotations: {podplace/role: infra}}
spec:
  version: 9.0.0
  nodeSets:
  - {name: hot, count: 2, zoneAwareness: {zones: [a, b]}, podTemplate: {spec: {nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}}}
