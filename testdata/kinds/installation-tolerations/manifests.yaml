# Tolerations replace the defaults and controlPlaneTolerations, so those are written out.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
spec:
  controlPlaneTolerations:
    - {key: maintenance, operator: Exists}
