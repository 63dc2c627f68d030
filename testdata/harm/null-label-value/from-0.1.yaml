# A policy that has passed through JSON spells its empty label value as null.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/role: infra}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: example/web}]
      nodeSelector:
        node-role.kubernetes.io/infra: "null"
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
