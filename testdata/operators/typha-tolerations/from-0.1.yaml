apiVersion: operator.tigera.io/v1
kind: Installation
metadata: {name: default}
spec:
  typhaDeployment:
    spec:
      template:
        spec:
          tolerations:
          - key: CriticalAddonsOnly
            operator: Exists
          - operator: Exists
            effect: NoSchedule
          - operator: Exists
            effect: NoExecute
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
