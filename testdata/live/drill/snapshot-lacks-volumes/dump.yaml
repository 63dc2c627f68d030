# Without the volumes, the loss would seem safe.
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
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: shop}
spec:
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - name: c
        image: x:1
        resources:
          requests: {cpu: 100m}
      volumes:
      - name: d
        persistentVolumeClaim: {claimName: c}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: db-h1
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: db, controller: true, uid: u}
spec:
  replicas: 1
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      containers:
      - name: c
        image: x:1
        resources:
          requests: {cpu: 100m}
      volumes:
      - name: d
        persistentVolumeClaim: {claimName: c}
---
apiVersion: v1
kind: Pod
metadata:
  name: db-h1-0
  namespace: shop
  labels: {app: db, pod-template-hash: h1}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: db-h1, controller: true, uid: u}
spec:
  containers:
  - name: c
    image: x:1
    resources:
      requests: {cpu: 100m}
  volumes:
  - name: d
    persistentVolumeClaim: {claimName: c}
  nodeName: w1
status:
  phase: Running
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: c, namespace: shop}
spec:
  volumeName: pv
  accessModes: [ReadWriteOnce]
---
apiVersion: podplace/v1
kind: Snapshot
metadata: {name: snapshot}
lacks: [persistentvolumes, poddisruptionbudgets.policy]
