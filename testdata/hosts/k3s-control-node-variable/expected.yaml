# An inventory for the role xanmanning.k3s, which marks its servers with k3s_control_node.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {app.kubernetes.io/name: web}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"controller","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/control-plane":"true"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web}
    spec:
      containers:
      - {name: web, image: 'example/web:1'}
      nodeSelector:
        node-role.kubernetes.io/control-plane: "true"
      tolerations:
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
