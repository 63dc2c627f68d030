# The operator reads a one-value `In` as a label, which no infra node has.
apiVersion: operator.openshift.io/v1
kind: IngressController
metadata:
  name: default
  namespace: openshift-ingress-operator
spec:
  nodePlacement:
    nodeSelector:
      matchExpressions:
        - {key: node-role.kubernetes.io/worker, operator: In, values: [""]}
