# A pin that is installed without a record stays, and nothing restarts.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: cert-manager
  namespace: certs
  labels: {app.kubernetes.io/name: cert-manager}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: cert-manager}
  template:
    metadata:
      labels: {app.kubernetes.io/name: cert-manager}
    spec:
      containers:
      - name: main
        image: quay.io/jetstack/cert-manager-controller:v1
        resources:
          requests: {cpu: 100m}
