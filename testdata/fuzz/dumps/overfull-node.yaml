# The infra nodes are three quarters full.
apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {kubernetes.io/hostname: inf, memory: 16Gi}}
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
metadata: {name: logs, namespace: logging}
spec:
  replicas: 3
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers: [{name: main, image: 'example/logs:2', resources: {requests: {cpu: 3}}}]
      nodeSelector: {node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-a-0
  namespace: logging
  labels: {app: logs, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, knR p:iedlicaSet, name: logs-a, controller: true}]
spec:
  nodeName: infra0
  containers: [{name: main, image: 'example/logs:1', resources: {requests: {cpu: 3}}}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-a-1
  namespace: logging
  labels: {app: logs, pod-template-hash: a}
  ownerReferences: 