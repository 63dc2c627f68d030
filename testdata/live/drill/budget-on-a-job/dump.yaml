# Kubernetes cannot work out a maxUnavailable for the pods of a Job.
apiVersion: v1
kind: Node
metadata:
  name: w1
  labels: {kubernetes.io/hostname: w1, kubernetes.io/os: linux, topology.kubernetes.io/zone: a}
spec:
  taints: []
  unschedulable: false
status:
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
  nodeInfo: {kubeletVersion: v1.34.1}
---
apiVersion: v1
kind: Node
metadata:
  name: w2
  labels: {kubernetes.io/hostname: w2, kubernetes.io/os: linux, topology.kubernetes.io/zone: b}
spec:
  taints: []
  unschedulable: false
status:
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
  nodeInfo: {kubeletVersion: v1.34.1}
---
apiVersion: v1
kind: Node
metadata:
  name: w3
  labels: {kubernetes.io/hostname: w3, kubernetes.io/os: linux, topology.kubernetes.io/zone: c}
spec:
  taints: []
  unschedulable: false
status:
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
  nodeInfo: {kubeletVersion: v1.34.1}
---
apiVersion: v1
kind: Pod
metadata:
  name: j-1
  namespace: shop
  labels: {app: j}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: j, controller: true, uid: u}
spec:
  containers:
  - name: c
    image: x:1
    resources:
      requests: {cpu: 100m}
  nodeName: w1
status:
  phase: Running
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: j, namespace: shop}
spec:
  selector:
    matchLabels: {app: j}
  maxUnavailable: 1
status:
  disruptionsAllowed: 0
  conditions:
  - {type: DisruptionAllowed, status: 'False', reason: SyncFailed}
