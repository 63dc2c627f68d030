# Tolerations replace the defaults and controlPlaneTolerations, so those are written out.
apiVersion: operator.tigera.io/v1
kind: Installation
metadata:
  name: default
  annotations:
    podplace/placed: '{"v":1,"kind":"Installation","role":"controller","edits":[{"path":"/spec/calicoKubeControllersDeployment","set":{"spec":{"template":{"spec":{"tolerations":[{"key":"maintenance","operator":"Exists"},{"key":"node-role.kubernetes.io/master","effect":"NoSchedule"},{"key":"node-role.kubernetes.io/control-plane","effect":"NoSchedule"},{"key":"CriticalAddonsOnly","operator":"Exists"},{"key":"etcd","operator":"Exists","effect":"NoExecute"}],"nodeSelector":{"node-role.kubernetes.io/control-plane":"true"}}}}}}]}'
spec:
  controlPlaneTolerations:
    - {key: maintenance, operator: Exists}
  calicoKubeControllersDeployment:
    spec:
      template:
        spec:
          tolerations:
            - key: maintenance
              operator: Exists
            - key: node-role.kubernetes.io/master
              effect: NoSchedule
            - key: node-role.kubernetes.io/control-plane
              effect: NoSchedule
            - key: CriticalAddonsOnly
              operator: Exists
            - key: etcd
              operator: Exists
              effect: NoExecute
          nodeSelector:
            node-role.kubernetes.io/control-plane: "true"
