# A router has a pod on each of its nodes by design, and all else can move.
apiVersion: v1
kind: Node
metadata: {name: infra0, labels: {kubernetes.io/hostname: infra0, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra1, labels: {kubernetes.io/hostname: infra1, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: infra2, labels: {kubernetes.io/hostname: infra2, node-role.kubernetes.io/infra: '', topology.kubernetes.io/zone: c}}
status: {allocatable: {cpu: 4, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app0, labels: {kubernetes.io/hostname: app0, topology.kubernetes.io/zone: a}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app1, labels: {kubernetes.io/hostname: app1, topology.kubernetes.io/zone: b}}
status: {allocatable: {cpu: 8, memory: 16Gi}}
---
apiVersion: v1
kind: Node
metadata: {name: app2, labels: {kubernetes.io/hostname: app2, topology.kubernetes.io/zone: b}}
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
      containers: [{name: main, image: 'example/door:1'}]
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
      affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
              topologyKey: kubernetes.io/hostname}]}}
  strategy: {rollingUpdate: {maxUnavailable: 1}}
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
---
apiVersion: v1
kind: Pod
metadata:
  name: door-a-2
  namespace: shop
  labels: {app: door, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: door-a, controller: true}]
spec:
  nodeName: infra2
  containers: [{name: main, image: 'example/door:1'}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
  tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: door}},
          topologyKey: kubernetes.io/hostname}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: 'example/web:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-a-0
  namespace: shop
  labels: {app: web, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
spec:
  nodeName: app0
  containers: [{name: main, image: 'example/web:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-a-1
  namespace: shop
  labels: {app: web, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
spec:
  nodeName: app1
  containers: [{name: main, image: 'example/web:1', resources: {requests: {cpu: 1}}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: kube-system}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: 'example/agent:1'}]
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-0
  namespace: kube-system
  labels: {app: agent}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {nodeName: infra0, containers: [{name: main, image: 'example/agent:1'}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: agent-1
  namespace: kube-system
  labels: {app: agent}
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]
spec: {nodeName: app0, containers: [{name: main, image: 'example/agent:1'}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}
