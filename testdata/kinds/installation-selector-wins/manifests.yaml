# An override cannot replace a key of controlPlaneNodeSelector.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
spec:
  controlPlaneNodeSelector: {zone: b}
