# Charts render nothing as a key without a value. Undoing gives back these very lines.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/nodeSelector","was":null,"set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","was":null,"set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}],"annotations":null}'
spec:
  template:
    spec:
      nodeSelector: # set by the values
        node-role.kubernetes.io/infra: ""
      containers: [{name: main, image: example.com/web}]
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
        # none yet
