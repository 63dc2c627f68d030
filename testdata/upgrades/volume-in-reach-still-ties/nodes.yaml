apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {kubernetes.io/hostname: infra1, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app0, labels: {kubernetes.io/hostname: app0, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app1, labels: {kubernetes.io/hostname: app1, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: disk}
spec:
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: In, values: [a]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: monitoring}
spec: {volumeName: disk}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'example/db:1'}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  strategy: {type: Recreate}
---
apiVersion: v1
kind: Pod
metadata:
  name: db-a-0
  namespace: monitoring
  labels: {app: db, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: db-a, controller: true}]
spec:
  nodeName: app0
  containers: [{name: main, image: 'example/db:1'}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
