# The network agent runs on every node.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: calico-node
  namespace: kube-system
spec:
  selector:
    matchLabels: {k8s-app: calico-node}
  template:
    metadata:
      labels: {k8s-app: calico-node}
    spec:
      hostNetwork: true
      tolerations:
        - operator: Exists
      containers:
        - {name: agent, image: example.com/network-agent:1}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-kube-controllers
  namespace: kube-system
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","edits":[{"path":"/spec/template/spec/nodeSelector/node-role.kubernetes.io~1master","set":""}]}'
spec:
  replicas: 1  # only one may be active
  strategy:
    type: Recreate
  selector:
    matchLabels: {k8s-app: calico-kube-controllers}
  template:
    metadata:
      labels: {k8s-app: calico-kube-controllers}
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ""
      tolerations:
        # Allowed on controllers, but nothing keeps it there.
        - key: node-role.kubernetes.io/master
          effect: NoSchedule
        - key: CriticalAddonsOnly
          operator: Exists
      containers:
        - {name: controllers, image: example.com/network-controllers:1}
