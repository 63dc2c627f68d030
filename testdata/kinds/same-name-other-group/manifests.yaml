# None of these has pods that podplace knows.
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: a
spec:
  paused: false
---
apiVersion: samples.operator.openshift.io/v1
kind: Config
metadata:
  name: cluster
spec:
  managementState: Managed
---
apiVersion: logging.openshift.io/v1
kind: Elasticsearch
metadata:
  name: a
spec:
  nodeSets: [{name: a}]
---
apiVersion: v1
kind: Service
metadata:
  name: a
spec:
  selector: {app: a}
---
apiVersion: example.com/v1
kind: Template
objects: 3
