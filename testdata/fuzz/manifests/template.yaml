apiVersion: v1
kind: Template
objects:
- {kind: Secret, data: {a: b}}
- apiVersion: v1
  kind: Pod
  metadata: {name: "${A}"}
  spec:
    containers:
    - name: >-
        a
