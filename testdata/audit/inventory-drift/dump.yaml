# Nodes that only the inventory or only the cluster has are reported.
---
# The inventory closes infra4 for good, so this is one too many.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: default
  name: router
spec:
  replicas: 4
  template: {metadata: {labels: {router: router}}, spec: {}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: default
  name: router-5d4f8-0
  labels: {router: router, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-5d4f8, controller: true}]
spec: {nodeName: infra1}
