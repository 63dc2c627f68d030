# k3s labels with "true", and every server has a taint of its own.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-kube-controllers
  namespace: kube-system
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/control-plane":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"},{"key":"CriticalAddonsOnly","operator":"Equal","value":"true","effect":"NoExecute"}]}]}'
spec:
  selector:
    matchLabels: {app: calico-kube-controllers}
  template:
    metadata:
      labels: {app: calico-kube-controllers}
    spec:
      containers:
      - name: main
        image: example.com/calico-kube-controllers:1
      nodeSelector:
        node-role.kubernetes.io/control-plane: "true"
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      - key: CriticalAddonsOnly
        operator: Equal
        value: "true"
        effect: NoExecute
