# Knative refuses these fields by default, so only a stated role writes them.
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: guessed
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
---
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: stated
  annotations: {podplace/role: infra}
spec:
  template:
    spec:
      containers:
        - image: example.com/hello:1
