# Since it was placed on infra, it has gained a label in its selector, and another toleration effect.
apiVersion: v1
kind: Pod
metadata:
  name: probe
  annotations:
    podplace/placed: '{"v":1,"kind":"Pod","role":"controller","stated":true,"edits":[{"path":"/spec/nodeSelector/node-role.kubernetes.io~1control-plane","set":""},{"path":"/spec/tolerations/-","set":{"key":"node-role.kubernetes.io/control-plane","operator":"Exists","effect":"NoSchedule"}}]}'
spec:
  containers: [{name: main, image: example.com/probe}]
  nodeSelector:
    zone: a
    node-role.kubernetes.io/control-plane: ""
  tolerations:
  - {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoExecute}
  - key: node-role.kubernetes.io/control-plane
    operator: Exists
    effect: NoSchedule
