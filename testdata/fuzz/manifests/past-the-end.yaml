  apiVersion: v1
  kind: Pod
  metadata: {name: a, namespace: logging}
  spec:
    containers: []
ignored: by kubectl
