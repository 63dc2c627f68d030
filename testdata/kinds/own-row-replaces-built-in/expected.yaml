# A kind of the policy's replaces the built-in row for that kind.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: hello
  annotations:
    podplace/placed: '{"v":1,"kind":"Service","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/infra
                    operator: DoesNotExist
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: hollow
spec: {}
