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
