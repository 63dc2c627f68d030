# An Elasticsearch whose nodeSets are no list is refused.
apiVersion: elasticsearch.k8s.elastic.co/v1
kind: Elasticsearch
metadata:
  name: search
spec:
  nodeSets:
    name: all
