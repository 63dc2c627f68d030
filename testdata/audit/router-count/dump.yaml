# A router whose replicas differ from its nodes is reported.
---
# Too few.
apiVersion: v1
kind: Pod
metadata:
  namespace: a
  name: router-5d4f8-0
  labels: {router: router, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
# The cordoned node may be left out, or counted.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: b
  name: router
spec:
  replicas: 3
  template: {metadata: {labels: {router: router}}, spec: {}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: c
  name: router
spec:
  replicas: 4
  template: {metadata: {labels: {router: router}}, spec: {}}
---
# Too many, though none runs.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: d
  name: router
spec:
  replicas: 5
  template: {metadata: {labels: {router: router}}, spec: {}}
---
# An autoscaler decides.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: e
  name: router
spec:
  replicas: 1
  template: {metadata: {labels: {router: router}}, spec: {}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {namespace: e, name: router}
spec: {scaleTargetRef: {kind: Deployment, name: router}, maxReplicas: 3}
---
# Pods of two revisions do not tell its replicas.
apiVersion: v1
kind: Pod
metadata:
  namespace: f
  name: router-5d4f8-0
  labels: {router: router, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: f
  name: router-7c9b6-0
  labels: {router: router, pod-template-hash: 7c9b6}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: router-7c9b6, controller: true}]
spec: {nodeName: infra2}
