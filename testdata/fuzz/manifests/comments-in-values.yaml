apiVersion: v1
kind: Pod
metadata: {name: a, namespace: logging}
spec:
  tolerations: [ # a
    ] # b
  nodeSelector: # c
    # d
    {}
