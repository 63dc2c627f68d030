# What has the role none runs on the workers too.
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
kind: Deployment
metadata:
  annotations: {meta.helm.sh/release-name: coredns, meta.helm.sh/release-namespace: kube-system}
  name: coredns
  namespace: kube-system
spec:
  replicas: 6
  selector:
    matchLabels: {app: coredns}
  template:
    metadata:
      labels: {app: coredns}
    spec:
      containers:
      - image: coredns
        name: main
        resources:
          requests: {cpu: '3', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-0
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w1
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-1
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w2
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-2
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w3
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-3
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w1
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-4
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w2
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: coredns, pod-template-hash: 7d9}
  name: coredns-7d9-5
  namespace: kube-system
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: coredns-7d9}
spec:
  containers:
  - image: coredns
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w3
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
  name: web
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - image: web
        name: main
        resources:
          requests: {cpu: '1', memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: web, pod-template-hash: 7d9}
  name: web-7d9-0
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7d9}
spec:
  containers:
  - image: web
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: w1
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: web, pod-template-hash: 7d9}
  name: web-7d9-1
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7d9}
spec:
  containers:
  - image: web
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: w2
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
