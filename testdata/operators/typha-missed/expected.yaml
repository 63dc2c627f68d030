# An Installation without typhaDeployment says that its Typha is left.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Installation","role":"infra","stated":true,"edits":[{"path":"/spec/calicoKubeControllersDeployment","set":{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/master","effect":"NoSchedule"},{"key":"node-role.kubernetes.io/control-plane","effect":"NoSchedule"},{"key":"CriticalAddonsOnly","operator":"Exists"},{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"nodeSelector":{"node-role.kubernetes.io/infra":""}}}}}}]}'
spec:
  variant: Calico
  calicoKubeControllersDeployment:
    spec:
      template:
        spec:
          tolerations:
          - key: node-role.kubernetes.io/master
            effect: NoSchedule
          - key: node-role.kubernetes.io/control-plane
            effect: NoSchedule
          - key: CriticalAddonsOnly
            operator: Exists
          - key: node-role.kubernetes.io/infra
            operator: Exists
            effect: NoSchedule
          nodeSelector:
            node-role.kubernetes.io/infra: ""
