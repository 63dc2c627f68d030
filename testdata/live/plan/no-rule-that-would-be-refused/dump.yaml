# The infra nodes have no room for the tied workload, so no rule is offered.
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
kind: StatefulSet
metadata:
  annotations: {meta.helm.sh/release-name: db, meta.helm.sh/release-namespace: monitoring}
  name: db
  namespace: monitoring
spec:
  replicas: 2
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - image: db
        name: main
        resources:
          requests: {cpu: '3', memory: 1Gi}
  volumeClaimTemplates:
  - metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: ssd
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: db}
  name: db-0
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db}
spec:
  containers:
  - image: db
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w1
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-db-0}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: db}
  name: db-1
  namespace: monitoring
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db}
spec:
  containers:
  - image: db
    name: main
    resources:
      requests: {cpu: '3', memory: 1Gi}
  nodeName: w1
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-db-1}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-0, namespace: monitoring}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: ssd
  volumeName: pv-db-0
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-db-0}
spec:
  claimRef: {name: data-db-0, namespace: monitoring}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [a]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-1, namespace: monitoring}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: ssd
  volumeName: pv-db-1
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-db-1}
spec:
  claimRef: {name: data-db-1, namespace: monitoring}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: topology.kubernetes.io/zone
          operator: In
          values: [a]
