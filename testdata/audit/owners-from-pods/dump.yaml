# A dump without controllers is audited by the owners that its pods name.
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-0
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-1
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-2
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: web-5d4f8-3
  labels: {app: web, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d4f8, controller: true}]
spec: {nodeName: app1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: db-0
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: cart-3-x
  labels: {deploymentconfig: cart}
  ownerReferences: [{apiVersion: v1, kind: ReplicationController, name: cart-3, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: bill-29000000-x
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: bill-29000000, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: migrate-2-x
  ownerReferences: [{apiVersion: batch/v1, kind: Job, name: migrate-2, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: plain-a-x
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: plain-a, controller: true}]
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: scratch
spec: {nodeName: infra3}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: kube-system
  name: calico-kube-controllers-5d4f8-0
  labels: {app: calico-kube-controllers, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: calico-kube-controllers-5d4f8, controller: true}]
spec: {nodeName: app1}
