# A pod that tolerates everything, one that selects an infra node, and one that waits.
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: cp
    kubernetes.io/os: linux
    node-role.kubernetes.io/control-plane: ''
  name: cp
spec:
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/control-plane
status:
  allocatable:
    cpu: '8'
    memory: 16Gi
  conditions:
  - status: 'True'
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: i1
    kubernetes.io/os: linux
    node-role.kubernetes.io/infra: ''
  name: i1
spec:
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/infra
status:
  allocatable:
    cpu: '4'
    memory: 16Gi
  conditions:
  - status: 'True'
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: i2
    kubernetes.io/os: linux
    node-role.kubernetes.io/infra: ''
  name: i2
spec:
  taints:
  - effect: NoSchedule
    key: node-role.kubernetes.io/infra
status:
  allocatable:
    cpu: '4'
    memory: 16Gi
  conditions:
  - status: 'True'
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: w1
    kubernetes.io/os: linux
  name: w1
spec:
  taints: []
status:
  allocatable:
    cpu: '8'
    memory: 16Gi
  conditions:
  - status: 'True'
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  labels:
    kubernetes.io/hostname: w2
    kubernetes.io/os: linux
  name: w2
spec:
  taints: []
status:
  allocatable:
    cpu: '8'
    memory: 16Gi
  conditions:
  - status: 'True'
    type: Ready
---
apiVersion: v1
kind: Pod
metadata:
  name: on-cp
  namespace: shop
spec:
  containers:
  - image: x
    name: c
  nodeName: cp
  tolerations:
  - operator: Exists
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  name: on-infra
  namespace: shop
spec:
  containers:
  - image: x
    name: c
  nodeName: i1
  nodeSelector:
    node-role.kubernetes.io/infra: ''
  tolerations:
  - operator: Exists
status:
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  name: stuck
  namespace: monitoring
spec:
  containers:
  - image: x
    name: c
  nodeSelector:
    node-role.kubernetes.io/infra: ''
  tolerations:
  - operator: Exists
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/5 nodes are available: 5 Insufficient cpu.'}
