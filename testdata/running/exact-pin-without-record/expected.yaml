# A pin that is installed without a record stays, and nothing restarts.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cert-manager
  namespace: certs
  labels: {app.kubernetes.io/name: cert-manager}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: cert-manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cert-manager}
    spec:
      containers:
      - name: main
        image: quay.io/jetstack/cert-manager-controller:v1
        resources:
          requests: {cpu: 100m}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
