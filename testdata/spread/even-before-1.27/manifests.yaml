# Before Kubernetes 1.27, `by: even` gives required anti-affinity.
apiVersion: apps/v1
kind: Deployment
metadata: {name: edge, namespace: edge}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: apisix}
  template:
    metadata:
      labels: {app.kubernetes.io/name: apisix}
    spec:
      containers:
        - {name: main, image: example.test/edge}
