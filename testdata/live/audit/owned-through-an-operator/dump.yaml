# Strimzi's pods belong to a StrimziPodSet, and that to the Kafka.
apiVersion: v1
kind: Node
metadata:
  name: cp1
  labels: {kubernetes.io/hostname: cp1, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}
spec:
  taints:
  - {key: node-role.kubernetes.io/control-plane, value: '', effect: NoSchedule}
---
apiVersion: v1
kind: Node
metadata:
  name: i1
  labels: {kubernetes.io/hostname: i1, kubernetes.io/os: linux, node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: i2
  labels: {kubernetes.io/hostname: i2, kubernetes.io/os: linux, node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Node
metadata:
  name: w1
  labels: {kubernetes.io/hostname: w1, kubernetes.io/os: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: w2
  labels: {kubernetes.io/hostname: w2, kubernetes.io/os: linux}
---
apiVersion: v1
kind: Node
metadata:
  name: w3
  labels: {kubernetes.io/hostname: w3, kubernetes.io/os: linux}
---
apiVersion: v1
kind: Pod
metadata:
  name: bus-main-0
  namespace: events
  labels: {strimzi.io/cluster: bus, strimzi.io/name: bus-kafka}
  ownerReferences:
  - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, name: bus-main, controller: true}
spec:
  nodeName: i1
  containers:
  - {name: c, image: x}
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: bus-main-1
  namespace: events
  labels: {strimzi.io/cluster: bus, strimzi.io/name: bus-kafka}
  ownerReferences:
  - {apiVersion: core.strimzi.io/v1, kind: StrimziPodSet, name: bus-main, controller: true}
spec:
  nodeName: i2
  containers:
  - {name: c, image: x}
status: {phase: Running}
