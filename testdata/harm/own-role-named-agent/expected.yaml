# A policy's own role of that name is pinned as any other.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: builder
  namespace: shop
  annotations: {podplace/role: agent, podplace/placed: '{"v":1,"kind":"Deployment","role":"agent","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"disk":"ssd"}}]}'}
spec:
  selector:
    matchLabels: {app: builder}
  template:
    metadata:
      labels: {app: builder}
    spec:
      containers:
      - name: main
        image: example.com/builder:1
      nodeSelector:
        disk: ssd
