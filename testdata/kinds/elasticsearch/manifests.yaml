# Node affinity would turn ECK's anti-affinity off, so that is written out, unless `{}` did so.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: search
spec:
  version: 8.15.0
  nodeSets:
    - name: masters
      count: 3
    - name: packed
      count: 2
      podTemplate:
        spec:
          affinity: {}
---
# A nodeSelector leaves the default in force.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: logs
  annotations: {podplace/role: infra}
spec:
  version: 8.15.0
  nodeSets:
    - name: all
      count: 3
---
# It has volumes without asking for any.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: audit
  namespace: logging
spec:
  version: 8.15.0
  nodeSets:
    - name: all
      count: 3
