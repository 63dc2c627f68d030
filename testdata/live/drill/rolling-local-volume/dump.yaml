# A local volume does not pass to a spare node.
apiVersion: v1
kind: Node
metadata:
  labels: {kubernetes.io/hostname: w1, kubernetes.io/os: linux, topology.kubernetes.io/zone: a}
  name: w1
spec:
  taints: []
status:
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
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
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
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
  allocatable: {cpu: 4, memory: 16Gi, pods: 110}
  conditions:
  - {status: 'True', type: Ready}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {meta.helm.sh/release-name: db, meta.helm.sh/release-namespace: shop}
  name: db
  namespace: shop
spec:
  replicas: 3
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
          requests: {cpu: '1', memory: 1Gi}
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
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db}
spec:
  containers:
  - image: db
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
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
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db}
spec:
  containers:
  - image: db
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: w2
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-db-1}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: Pod
metadata:
  labels: {app: db}
  name: db-2
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: db}
spec:
  containers:
  - image: db
    name: main
    resources:
      requests: {cpu: '1', memory: 1Gi}
  nodeName: w3
  volumes:
  - name: data
    persistentVolumeClaim: {claimName: data-db-2}
status:
  conditions:
  - {status: 'True', type: Ready}
  phase: Running
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-0, namespace: shop}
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
  claimRef: {name: data-db-0, namespace: shop}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [w1]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-1, namespace: shop}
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
  claimRef: {name: data-db-1, namespace: shop}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [w2]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data-db-2, namespace: shop}
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: ssd
  volumeName: pv-db-2
status: {phase: Bound}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-db-2}
spec:
  claimRef: {name: data-db-2, namespace: shop}
  nodeAffinity:
    required:
      nodeSelectorTerms:
      - matchExpressions:
        - key: kubernetes.io/hostname
          operator: In
          values: [w3]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: db}
