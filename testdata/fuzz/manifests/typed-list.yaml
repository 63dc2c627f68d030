items:
  - metadata: {name: a}
    spec:
      containers: [{name: "a"}]
      nodeSelector:
        # a
        region: 'x'
  # b
  - kind: Secret
    data: {a: !!binary YQ==}
kind: PodList
apiVersion: v1
--- # c
kind: "Service"
...
