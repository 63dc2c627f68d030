# A spread over zones is audited by zone.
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
spec: {nodeName: infra2}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: cart-5d4f8-0
  labels: {app: cart, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-5d4f8, controller: true}]
spec: {nodeName: infra1}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: cart-5d4f8-1
  labels: {app: cart, pod-template-hash: 5d4f8}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-5d4f8, controller: true}]
spec: {nodeName: infra3}
