# A guess does not pin OpenShift's registry while it has a volume.
apiVersion: imageregistry.operator.openshift.io/v1
kind: Config
metadata:
  name: cluster
spec:
  replicas: 1
  storage:
    pvc: {}
