# One node set's zoneAwareness makes the others need zones too.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata: {name: logs, namespace: search, annotations: {podplace/role: infra}}
spec:
  version: 9.0.0
  nodeSets:
  - {name: masters, count: 1}
  - {name: hot, count: 2, zoneAwareness: {}}
