# A kind of the policy's replaces the built-in row for that kind.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: hello
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: hollow
spec: {}
