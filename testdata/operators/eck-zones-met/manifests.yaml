# ECK's zoneAwareness is no obstacle where the role has those zones.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: logs, namespace: search, annotations: {podplace/role: infra}}
spec:
  version: 9.0.0
  nodeSets:
  - {name: hot, count: 2, zoneAwareness: {zones: [a, b]}}
