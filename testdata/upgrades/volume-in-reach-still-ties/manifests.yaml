# Its volume is in the zone of the infra nodes, but a guess moves no running workload with data.
apiVersion: apps/v1
kind: Deployment
metadata: {name: db, namespace: monitoring}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: 'example/db:1'}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  strategy: {type: Recreate}
