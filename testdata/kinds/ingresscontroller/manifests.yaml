# Only the default IngressController is a router by the built-in rules.
apiVersion: operator.openshift.io/v1
kind: IngressController
metadata:
  name: default
  namespace: openshift-ingress-operator
spec: {}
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
