# The operator's tolerations are enough, so none are written. A guess leaves Typha alone.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Installation","edits":[{"path":"/spec/calicoKubeControllersDeployment","set":{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}}}}]}'
spec:
  calicoNetwork:
    ipPools:
      - {cidr: 10.244.0.0/16, nodeSelector: all()}
  typhaDeployment: {}
  calicoKubeControllersDeployment:
    spec:
      template:
        spec:
          nodeSelector:
            node-role.kubernetes.io/control-plane: ""
