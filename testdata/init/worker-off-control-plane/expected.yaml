# The policy of `init` keeps a worker that tolerates every taint off the control plane.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: greedy
  namespace: shop
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","stated":true,"edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/control-plane","operator":"DoesNotExist"},{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  replicas: 3
  selector:
    matchLabels:
      app: greedy
  template:
    metadata:
      labels:
        app: greedy
    spec:
      containers:
      - image: greedy
        name: c
      tolerations:
      - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/control-plane
                operator: DoesNotExist
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
