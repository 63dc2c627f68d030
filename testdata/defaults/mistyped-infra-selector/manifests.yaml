# A selector that matches no node fails the run, though the role is only a guess.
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
