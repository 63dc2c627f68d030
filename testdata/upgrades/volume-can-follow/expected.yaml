# Its volume is in the zone of the infra nodes.
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","edits":[{"path":"/spec/template/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/template/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'example/db:1'}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
      nodeSelector:
        node-role.kubernetes.io/infra: ""
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
  strategy: {type: Recreate}
