# Its resolver is in its file, not in its arguments.
apiVersion: v1
kind: ConfigMap
metadata: {name: t, namespace: shop}
data: {traefik.yaml: "certificatesResolvers:\n  le:\n    acme:\n      storage: /data/acme.json\n"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: t
  namespace: shop
  labels: {app.kubernetes.io/name: traefik}
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"router","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - name: c
        image: traefik:3
        args: [--configfile=/c/traefik.yaml]
      volumes:
      - name: c
        configMap: {name: t}
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
