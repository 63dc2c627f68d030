# What a user typed stays text.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: "a\e[31m\nb: \"c\" # d"
  namespace: shop
  annotations: {podplace/role: controller}
spec:
  replicas: 2
  selector:
    matchLabels: {app: "x: #y\n"}
  template:
    metadata:
      labels: {app: "x: #y\n"}
    spec:
      containers:
      - name: main
        image: example.com/a:1
