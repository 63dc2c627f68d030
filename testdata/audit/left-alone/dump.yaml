# Pods that podplace would not move are reported only where they take a dedicated role's room.
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: agent-x
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: static-infra1
  ownerReferences: [{apiVersion: v1, kind: Node, name: infra1, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: done
spec: {nodeName: infra1}
status: {phase: Succeeded}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: evicted
spec: {nodeName: infra1}
status: {phase: Failed}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: leaving
  deletionTimestamp: "2025-01-01T00:00:00Z"
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: waiting
spec: {}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: by-name
  annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec":{"nodeName":"infra1"}}'}
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: own-selector
spec: {nodeName: infra1, nodeSelector: {region: infra}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: logging
  name: store-0
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store, controller: true}]
spec: {nodeName: app1, volumes: [{persistentVolumeClaim: {claimName: data}}]}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: kube-system
  name: dns
spec: {nodeName: infra1}
---
# Its namespace's selector shows only in its pods.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: ops
  name: tool
spec:
  replicas: 1
  template: {metadata: {labels: {app: tool}}, spec: {}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: ops
  name: tool-5d4f8-0
  labels: {app: tool, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: tool-5d4f8, controller: true}]
spec: {nodeName: infra1, nodeSelector: {region: infra}}
---
# An operator that podplace does not know would undo any edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: shop
  name: managed
  ownerReferences: [{apiVersion: example.com/v1, kind: Installation, name: default, controller: true}]
spec:
  replicas: 1
  template: {metadata: {labels: {app: managed}}, spec: {}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: managed-5d4f8-0
  labels: {app: managed, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: managed-5d4f8, controller: true}]
spec: {nodeName: infra2}
---
# Workers are not spread.
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-0
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: app1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-1
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: app1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: orphan
spec: {nodeName: removed}
