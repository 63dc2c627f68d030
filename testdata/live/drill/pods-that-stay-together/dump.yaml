# An evicted pod may start only beside the other, which its budget holds back.
apiVersion: v1
kind: Node
metadata:
  name: w1
  labels: {kubernetes.io/hostname: w1}
---
apiVersion: v1
kind: Node
metadata:
  name: w2
  labels: {kubernetes.io/hostname: w2}
---
apiVersion: v1
kind: Pod
metadata:
  name: ring-0
  namespace: shop
  labels: {app: ring}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ring, controller: true}
spec:
  nodeName: w1
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: ring}
  containers:
  - {name: main, image: ring}
---
apiVersion: v1
kind: Pod
metadata:
  name: ring-1
  namespace: shop
  labels: {app: ring}
  ownerReferences:
  - {apiVersion: apps/v1, kind: StatefulSet, name: ring, controller: true}
spec:
  nodeName: w1
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
      - topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: ring}
  containers:
  - {name: main, image: ring}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: ring, namespace: shop}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: ring}
