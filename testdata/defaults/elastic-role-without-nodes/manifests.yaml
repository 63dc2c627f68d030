# A pool that grows on demand may have no node today.
apiVersion: apps/v1
kind: Deployment
metadata: {name: certs, namespace: certs}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: cert-manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cert-manager}
    spec:
      containers:
        - {name: main, image: cert-manager}
