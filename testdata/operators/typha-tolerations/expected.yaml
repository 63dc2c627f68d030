# Typha gets its role's toleration, and none for cordons.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata: {name: default, annotations: {podplace/placed: '{"v":1,"kind":"Installation","edits":[{"path":"/spec/calicoKubeControllersDeployment","set":{"spec":{"template":{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""}}}}}},{"path":"/spec/typhaDeployment/spec","set":{"template":{"spec":{"tolerations":[{"key":"platform","operator":"Exists"},{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"nodeSelector":{"node-role.kubernetes.io/infra":""}}}}}]}'}}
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
