# Lasting taints close all nodes of a guessed pin, and no pod runs there: it goes where it can run.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: controllers
  namespace: network
  labels: {k8s-app: calico-kube-controllers}
spec:
  replicas: 1
  selector:
    matchLabels: {k8s-app: calico-kube-controllers}
  template:
    metadata:
      labels: {k8s-app: calico-kube-controllers}
    spec:
      containers:
      - name: main
        image: controllers:v1
        resources:
          requests: {cpu: 100m}
