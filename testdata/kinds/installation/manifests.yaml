# The operator's tolerations are enough, so none are written. A guess leaves Typha alone.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
spec:
  calicoNetwork:
    ipPools:
      - {cidr: 10.244.0.0/16, nodeSelector: all()}
  typhaDeployment: {}
