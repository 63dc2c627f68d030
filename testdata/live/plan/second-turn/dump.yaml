# A workload of an agent's release has room only once a worker has left the infra nodes.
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
kind: Deployment
metadata:
  annotations: {meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: shop}
  name: web
  namespace: shop
spec:
  replicas: 3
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
          requests: {cpu: '3', memory: 1Gi}
      tolerations:
      - {operator: Exists}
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
      requests: {cpu: '3', memory: 1Gi}
  nodeName: i1
  tolerations:
  - {operator: Exists}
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
      requests: {cpu: '3', memory: 1Gi}
  nodeName: i2
  tolerations:
  - {operator: Exists}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: web, pod-template-hash: 7d9}
  name: web-7d9-2
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-7d9}
spec:
  containers:
  - image: web
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: i3
  tolerations:
  - {operator: Exists}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {meta.helm.sh/release-name: api, meta.helm.sh/release-namespace: monitoring}
  name: api
  namespace: monitoring
spec:
  replicas: 2
  selector:
    matchLabels: {app: api}
  template:
    metadata:
      labels: {app: api}
    spec:
      containers:
      - image: api
        name: main
        resources:
          requests: {cpu: 1500m, memory: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: api, pod-template-hash: 7d9}
  name: api-7d9-0
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: api-7d9}
spec:
  containers:
  - image: api
    name: main
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: w1
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: api, pod-template-hash: 7d9}
  name: api-7d9-1
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: api-7d9}
spec:
  containers:
  - image: api
    name: main
    resources:
      requests: {cpu: 1500m, memory: 1Gi}
  nodeName: w2
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations: {meta.helm.sh/release-name: api, meta.helm.sh/release-namespace: monitoring}
  name: fluent-bit
  namespace: monitoring
spec:
  selector:
    matchLabels: {app: fluent-bit}
  template:
    metadata:
      labels: {app: fluent-bit}
    spec:
      containers:
      - image: fluent-bit
        name: main
        resources:
          requests: {cpu: 100m, memory: 1Gi}
      volumes:
      - hostPath: {path: /var/log}
        name: l
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: fluent-bit}
  name: fluent-bit-0
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: fluent-bit}
spec:
  containers:
  - image: fluent-bit
    name: main
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: w1
  volumes:
  - hostPath: {path: /var/log}
    name: l
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: fluent-bit}
  name: fluent-bit-1
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: fluent-bit}
spec:
  containers:
  - image: fluent-bit
    name: main
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: w2
  volumes:
  - hostPath: {path: /var/log}
    name: l
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: fluent-bit}
  name: fluent-bit-2
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: fluent-bit}
spec:
  containers:
  - image: fluent-bit
    name: main
    resources:
      requests: {cpu: 100m, memory: 1Gi}
  nodeName: w3
  volumes:
  - hostPath: {path: /var/log}
    name: l
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
