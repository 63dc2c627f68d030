# The operator adds this to the pod, and no control-plane node has it.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
spec:
  controlPlaneNodeSelector: {zone: b}
