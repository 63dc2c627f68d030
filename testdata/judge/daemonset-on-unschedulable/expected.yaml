# A DaemonSet's pods go on unschedulable nodes too.
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: front, namespace: default, annotations: {podplace/role: router, podplace/placed: '{"v":1,"kind":"DaemonSet","role":"router","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","set":{"region":"infra"}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  selector: {matchLabels: {app: front}}
  template:
    metadata: {labels: {app: front}}
    spec:
      containers: [{name: c, image: example.test/front}]
      nodeSelector:
        region: infra
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
