apiVersion: v1
kind: List
items:
- kind: Pod # a
  metadata: &m {name: a}
  spec: &s
    nodeSelector: {region: x} # b
    tolerations: []
    containers:
    - name: a
      args:
      - |+
        x

- kind: Pod
  metadata: *m
  spec:
    <<: *s
    ? affinity
