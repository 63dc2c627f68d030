# Rules match the controllers in the dump, and not just their pods.
---
# Only the Deployment has the annotation, and only the ReplicaSet leads to it.
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: shop
  name: web
  annotations: {podplace/role: infra}
spec:
  replicas: 1
  template: {metadata: {labels: {app: web}}, spec: {}}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  namespace: shop
  name: first
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
spec:
  replicas: 1
  template: {metadata: {labels: {app: first}}, spec: {}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: first-x
  labels: {app: web}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: first, controller: true}]
spec: {nodeName: app1}
---
# Placed, but an old pod is still about.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  namespace: shop
  name: db
spec:
  replicas: 1
  template: {metadata: {labels: {app: db}}, spec: {nodeSelector: {region: primary}}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: db-0
  labels: {app: db}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
spec: {nodeName: infra1}
---
# The policy's rule names the operator's object.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  namespace: shop
  name: orders-shard
  ownerReferences: [{apiVersion: example.com/v1, kind: Shard, name: orders, controller: true}]
spec:
  replicas: 1
  template: {metadata: {labels: {app: orders-shard}}, spec: {}}
---
apiVersion: v1
kind: Pod
metadata:
  namespace: shop
  name: orders-shard-0
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: orders-shard, controller: true}]
spec: {nodeName: app1}
