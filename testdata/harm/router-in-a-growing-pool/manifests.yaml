# A router that is counted in a cloud pool gets a note that names elastic.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: edge}
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ingress-nginx, app.kubernetes.io/component: controller}
    spec:
      containers:
      - name: main
        image: example.test/gate:1
        ports:
        - {containerPort: 80, hostPort: 80}
