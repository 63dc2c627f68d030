# The installed pin stays, but new taints close its nodes, so no update can finish.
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
