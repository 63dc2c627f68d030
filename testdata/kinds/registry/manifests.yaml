# A nodeSelector turns the operator's constraints off. The one on the worker label must stay off.
apiVersion: imageregistry.operator.openshift.io/v1
kind: Config
metadata:
  name: cluster
spec:
  replicas: 2
  storage:
    s3: {bucket: images}
