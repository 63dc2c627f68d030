# A stated role is refused where the pod's nodeName is none of its nodes.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 1
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      nodeName: app1
      containers:
      - {name: main, image: "app"}
