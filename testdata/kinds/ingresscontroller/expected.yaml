# Only the default IngressController is a router by the built-in rules.
apiVersion: operator.openshift.io/v1
kind: IngressController
metadata:
  name: default
  namespace: openshift-ingress-operator
  annotations:
    podplace/placed: '{"v":1,"kind":"IngressController","role":"router","edits":[{"path":"/spec/replicas","set":3},{"path":"/spec/nodePlacement","set":{"nodeSelector":{"matchLabels":{"kubernetes.io/os":"linux","node-role.kubernetes.io/infra":""}},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}}]}'
spec:
  replicas: 3
  nodePlacement:
    nodeSelector:
      matchLabels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/infra: ""
    tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
---
# A shard is left where its load balancer expects it.
apiVersion: operator.openshift.io/v1
kind: IngressController
metadata:
  name: internal
  namespace: openshift-ingress-operator
spec:
  domain: internal.example.com
  routeSelector:
    matchLabels: {type: internal}
