# An infra node is not ready, and the router's update waits for it.
apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: ''}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {kubernetes.io/hostname: infra1, node-role.kubernetes.io/infra: ''}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra2, labels: {kubernetes.io/hostname: infra2, node-role.kubernetes.io/infra: ''}}
status: {allocatable: {cpu: 4, memory: 16Gi}, conditions: [{type: Ready, status: Unknown}]}
---
apiVersion: v1
kind: Node
metadata: {name: app0, labels: {kubernetes.io/hostname: app0}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app1, labels: {kubernetes.io/hostname: app1}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: door, namespace: shop, annotations: {podplace/role: router}}
spec:
  replicas: 3
  selector: {matchLabels: {app: door}}
  template:
    metadata: {labels: {app: door}}
    spec:
      containers: [{name: main, image: 'example/door:2'}]
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
              topologyKey: kubernetes.io/hostname}]}}
  strategy: {rollingUpdate: {maxUnavailable: 1}}
---
apiVersion: v1
kind: Pod
metadata:
  name: door-b-0
  namespace: shop
  labels: {app: door, pod-template-hash: b}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: door-b, controller: true}]
spec:
  containers: [{name: main, image: 'example/door:2'}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
          topologyKey: kubernetes.io/hostname}]}}
status: {phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/4 nodes are
          available: 2 node(s) didn''t match pod anti-affinity rules.'}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: door-a-0
  namespace: shop
  labels: {app: door, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: door-a, controller: true}]
spec:
  nodeName: infra0
  containers: [{name: main, image: 'example/door:1'}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
          topologyKey: kubernetes.io/hostname}]}}
---
apiVersion: v1
kind: Pod
metadata:
  name: door-a-1
  namespace: shop
  labels: {app: door, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: door-a, controller: true}]
spec:
  nodeName: infra1
  containers: [{name: main, image: 'example/door:1'}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
          topologyKey: kubernetes.io/hostname}]}}
