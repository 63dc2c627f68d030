# Pods that share a node are no pile-up where they could not be spread.
---
# Only the cordoned node is free.
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: four-5d4f8-0
  labels: {app: four, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: four-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: four-5d4f8-1
  labels: {app: four, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: four-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: four-5d4f8-2
  labels: {app: four, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: four-5d4f8, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: four-5d4f8-3
  labels: {app: four, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: four-5d4f8, controller: true}]
spec: {nodeName: infra3}
---
# Its own selector leaves no free node.
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: zoned-5d4f8-0
  labels: {app: zoned, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: zoned-5d4f8, controller: true}]
spec: {nodeName: infra1, nodeSelector: {zone: a}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: zoned-5d4f8-1
  labels: {app: zoned, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: zoned-5d4f8, controller: true}]
spec: {nodeName: infra1, nodeSelector: {zone: a}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: zoned-5d4f8-2
  labels: {app: zoned, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: zoned-5d4f8, controller: true}]
spec: {nodeName: infra2, nodeSelector: {zone: a}}
---
# Another pod repels it from the free nodes.
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: shy-5d4f8-0
  labels: {app: shy, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: shy-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: shy-5d4f8-1
  labels: {app: shy, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: shy-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: loud-5d4f8-0
  labels: {app: loud, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loud-5d4f8, controller: true}]
spec: {nodeName: infra2, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: shy}}}]}}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: loud-5d4f8-1
  labels: {app: loud, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: loud-5d4f8, controller: true}]
spec: {nodeName: infra3, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: shy}}}]}}}
