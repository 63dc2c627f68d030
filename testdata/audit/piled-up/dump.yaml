# A scale group that shares a node while another is free is reported.
---
apiVersion: v1
kind: Pod
metadata:
  namespace: logging
  name: es-a-5d4f8-0
  labels: {component: es, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: es-a-5d4f8, controller: true}]
spec: {nodeName: infra1, containers: [{image: es}]}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: logging
  name: es-b-6b7c9-0
  labels: {component: es, pod-template-hash: 6b7c9}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: es-b-6b7c9, controller: true}]
spec: {nodeName: infra1, containers: [{image: es}]}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: logging
  name: es-c-7f5d6-0
  labels: {component: es, pod-template-hash: 7f5d6}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: es-c-7f5d6, controller: true}]
spec: {nodeName: infra2, containers: [{image: es}]}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: lopsided-5d4f8-0
  labels: {app: lopsided, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lopsided-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: lopsided-5d4f8-1
  labels: {app: lopsided, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lopsided-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: lopsided-5d4f8-2
  labels: {app: lopsided, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lopsided-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: lopsided-5d4f8-3
  labels: {app: lopsided, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lopsided-5d4f8, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: monitoring
  name: lopsided-5d4f8-4
  labels: {app: lopsided, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: lopsided-5d4f8, controller: true}]
spec: {nodeName: infra3}
