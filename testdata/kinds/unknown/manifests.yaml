# An unknown kind that holds a pod template is reported.
apiVersion: example.com/v1
kind: Grid
metadata:
  name: compute
spec:
  head:
    template:
      metadata:
        labels: {app: head}
      spec:
        containers: [{name: main, image: example.com/head:1}]
  groups:
    - replicas: 2
      template:
        metadata:
          labels: {app: small}
        spec:
          containers: [{name: main, image: example.com/small:1}]
    - replicas: 1
      template:
        spec:
          containers: [{name: main, image: example.com/large:1}]
---
apiVersion: example.com/v1
kind: Backup
metadata:
  name: nightly
spec:
  pod:
    restartPolicy: Never
    containers: [{name: main, image: example.com/backup:1}]
---
apiVersion: example.com/v1
kind: Pipeline
metadata:
  name: amended
spec:
  count: 2
  podTemplate:
    spec:
      containers: [{name: main}]
---
# No pod template, and so no warning.
apiVersion: example.com/v1
kind: Advice
metadata:
  name: sizes
spec:
  containers: [{name: main, cpu: 1}]
