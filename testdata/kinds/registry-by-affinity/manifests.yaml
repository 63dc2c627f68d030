# With no inventory the pin is node affinity, which turns the default anti-affinity off.
apiVersion: imageregistry.operator.openshift.io/v1
kind: Config
metadata:
  name: cluster
spec:
  replicas: 2
