# A zone that the dump lacks.
apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {kubernetes.io/hostname: infra1, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra2, labels: {kubernetes.io/hostname: infra2, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: c}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app0, labels: {kubernetes.io/hostname: app0, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app1, labels: {kubernetes.io/hostname: app1, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app2, labels: {kubernetes.io/hostname: app2, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'example/web:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-a-0
  namespace: monitoring
  labels: {app: web, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
spec:
  nodeName: app0
  containers: [{name: main, image: 'example/web:1', resources: {requests: {cpu: 1}}}]
