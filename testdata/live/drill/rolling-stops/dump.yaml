# The infra nodes are full, web is in one zone, cart on one node, and db may not be evicted.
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
metadata: {name: logs, namespace: logging}
spec:
  replicas: 3
  selector: {matchLabels: {app: logs}}
  template:
    metadata: {labels: {app: logs}}
    spec:
      containers: [{name: main, image: 'example/logs:1', resources: {requests: {cpu: 3}}}]
      nodeSelector: {node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-a-0
  namespace: logging
  labels: {app: logs, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: logs-a, controller: true}]
spec:
  nodeName: infra0
  containers: [{name: main, image: 'example/logs:1', resources: {requests: {cpu: 3}}}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-a-1
  namespace: logging
  labels: {app: logs, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: logs-a, controller: true}]
spec:
  nodeName: infra1
  containers: [{name: main, image: 'example/logs:1', resources: {requests: {cpu: 3}}}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
---
apiVersion: v1
kind: Pod
metadata:
  name: logs-a-2
  namespace: logging
  labels: {app: logs, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: logs-a, controller: true}]
spec:
  nodeName: infra2
  containers: [{name: main, image: 'example/logs:1', resources: {requests: {cpu: 3}}}]
  nodeSelector: {node-role.kubernetes.io/infra: ''}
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
      containers: [{name: main, image: 'example/web:1'}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-a-0
  namespace: shop
  labels: {app: web, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
spec: {nodeName: app1, containers: [{name: main, image: 'example/web:1'}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-a-1
  namespace: shop
  labels: {app: web, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-a, controller: true}]
spec: {nodeName: app2, containers: [{name: main, image: 'example/web:1'}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers: [{name: main, image: 'example/cart:1'}]
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-a-0
  namespace: shop
  labels: {app: cart, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-a, controller: true}]
spec: {nodeName: app0, containers: [{name: main, image: 'example/cart:1'}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: cart-a-1
  namespace: shop
  labels: {app: cart, pod-template-hash: a}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: cart-a, controller: true}]
spec: {nodeName: app0, containers: [{name: main, image: 'example/cart:1'}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'example/db:1'}]
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  namespace: shop
  labels: {app: db}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
spec: {nodeName: app0, containers: [{name: main, image: 'example/db:1'}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop}
spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}
