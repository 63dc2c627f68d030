apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: cp1
    labels: {kubernetes.io/hostname: cp1, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}
  spec:
    taints:
    - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
    - {key: repair, effect: NoSchedule}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: v1
  kind: Node
  metadata:
    name: cp2
    labels: {kubernetes.io/hostname: cp2, kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ''}
  spec:
    taints:
    - {key: node-role.kubernetes.io/control-plane, effect: NoSchedule}
    - {key: spot, effect: NoSchedule}
  status:
    allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: v1
  kind: Node
  metadata:
    name: w1
    labels: {kubernetes.io/hostname: w1, kubernetes.io/os: linux}
  spec: {}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: v1
  kind: Node
  metadata:
    name: w2
    labels: {kubernetes.io/hostname: w2, kubernetes.io/os: linux}
  spec: {}
  status:
    allocatable: {cpu: '8', memory: 16Gi, pods: '110'}
    conditions:
    - {type: Ready, status: 'True'}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: controllers
    namespace: network
    labels: {k8s-app: calico-kube-controllers}
  spec:
    replicas: 1
    selector:
      matchLabels: {k8s-app: calico-kube-controllers}
    template:
      metadata:
        labels: {k8s-app: calico-kube-controllers}
      spec:
        containers:
        - name: main
          image: controllers:v1
          resources:
            requests: {cpu: 100m}
        nodeSelector: {node-role.kubernetes.io/control-plane: ''}
        tolerations:
        - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
- apiVersion: v1
  kind: Pod
  metadata:
    name: controllers-5d8f-0
    namespace: network
    labels: {k8s-app: calico-kube-controllers, pod-template-hash: 5d8f}
    ownerReferences:
    - {apiVersion: apps/v1, kind: ReplicaSet, name: controllers-5d8f, controller: true}
  spec:
    containers:
    - name: main
      image: controllers:v1
      resources:
        requests: {cpu: 100m}
    nodeSelector: {node-role.kubernetes.io/control-plane: ''}
    tolerations:
    - {key: node-role.kubernetes.io/control-plane, operator: Exists, effect: NoSchedule}
  status:
    phase: Pending
