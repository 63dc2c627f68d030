# Its other pod is on an unreachable node.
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
  taints:
  - {key: node.kubernetes.io/unreachable, effect: NoSchedule}
  - {key: node.kubernetes.io/unreachable, effect: NoExecute}
  unschedulable: false
status:
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: Unknown}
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: c
        image: x:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-h1
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: web, controller: true, uid: u}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: c
        image: x:1
        resources:
          requests: {cpu: 100m}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-h1-0
  namespace: shop
  labels: {app: web, pod-template-hash: h1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: web-h1, controller: true, uid: u}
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
apiVersion: v1
kind: Pod
metadata:
  name: web-h1-1
  namespace: shop
  labels: {app: web, pod-template-hash: h1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: web-h1, controller: true, uid: u}
spec:
  containers:
  - name: c
    image: x:1
    resources:
      requests: {cpu: 100m}
  nodeName: w2
status:
  phase: Running
  conditions:
  - {type: Ready, status: 'False'}
