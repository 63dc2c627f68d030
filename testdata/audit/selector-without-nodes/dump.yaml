# A router selector that matches no node is an error in an audit too.
---
apiVersion: v1
kind: Pod
metadata:
  namespace: default
  name: router-5d4f8-0
  labels: {router: router, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-5d4f8, controller: true}]
spec: {nodeName: infra1}
