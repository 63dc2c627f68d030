# A router that is a DaemonSet needs a second node.
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: i1, kubernetes.io/os: linux, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}
  name: i1
spec:
  taints:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: i2, kubernetes.io/os: linux, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: b}
  name: i2
spec:
  taints:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: i3, kubernetes.io/os: linux, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: c}
  name: i3
spec:
  taints:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra}
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: w1, kubernetes.io/os: linux, topology.kubernetes.io/zone: a}
  name: w1
spec:
  taints: []
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: w2, kubernetes.io/os: linux, topology.kubernetes.io/zone: b}
  name: w2
spec:
  taints: []
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: w3, kubernetes.io/os: linux, topology.kubernetes.io/zone: c}
  name: w3
spec:
  taints: []
status:
  allocatable: {cpu: 8, memory: 32Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations: {meta.helm.sh/release-name: nginx, meta.helm.sh/release-namespace: ing, podplace/role: router}
  name: nginx
  namespace: ing
spec:
  selector:
    matchLabels: {app: nginx}
  template:
    metadata:
      labels: {app: nginx}
    spec:
      containers:
      - image: nginx
        name: main
        resources:
          requests: {cpu: '1', memory: 1Gi}
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations:
      - {effect: NoSchedule, key: node-role.kubernetes.io/infra, operator: Exists}
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: nginx}
  name: nginx-0
  namespace: ing
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: nginx}
spec:
  containers:
  - image: nginx
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: i1
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra, operator: Exists}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: nginx}
  name: nginx-1
  namespace: ing
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: nginx}
spec:
  containers:
  - image: nginx
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: i2
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra, operator: Exists}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: nginx}
  name: nginx-2
  namespace: ing
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: nginx}
spec:
  containers:
  - image: nginx
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: i3
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations:
  - {effect: NoSchedule, key: node-role.kubernetes.io/infra, operator: Exists}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
