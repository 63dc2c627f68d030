# A dedicated role of the policy: pinned, tolerated, and avoided by workers.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: train
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"gpu","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"accelerator":"true","generation":"1.10"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"nvidia.com/gpu","operator":"Exists"}]}]}'
spec:
  selector:
    matchLabels: {app: train}
  template:
    metadata:
      labels: {app: train}
    spec:
      containers:
      - name: main
        image: example.com/train:1
      nodeSelector:
        accelerator: "true"
        generation: "1.10"
      tolerations:
      - key: nvidia.com/gpu
        operator: Exists
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"accelerator","operator":"NotIn","values":["true"]}]},{"matchExpressions":[{"key":"generation","operator":"NotIn","values":["1.10"]}]}]}}}}]}'
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - name: main
        image: example.com/web:1
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: accelerator
                operator: NotIn
                values:
                - "true"
            - matchExpressions:
              - key: generation
                operator: NotIn
                values:
                - "1.10"
