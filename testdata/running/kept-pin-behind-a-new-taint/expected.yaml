# The installed pin stays, but new taints close its nodes, so no update can finish.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: controllers
  namespace: network
  labels: {k8s-app: calico-kube-controllers}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/control-plane":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}]}'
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
      nodeSelector:
        node-role.kubernetes.io/control-plane: ""
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
