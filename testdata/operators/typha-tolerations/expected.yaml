apiVersion: operator.tigera.io/v1
kind: Installation
metadata: {name: default}
spec:
  typhaDeployment:
    spec:
      template:
        spec:
          tolerations:
          - key: platform
            operator: Exists
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
          nodeSelector:
            node-role.kubernetes.io/infra: ""
  controlPlaneTolerations:
  - {key: platform, operator: Exists}
  calicoKubeControllersDeployment:
    spec:
      template:
        spec:
          nodeSelector:
            node-role.kubernetes.io/control-plane: ""
