# k3s labels with "true", and every server has a taint of its own.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: calico-kube-controllers
  namespace: kube-system
spec:
  selector:
    matchLabels: {app: calico-kube-controllers}
  template:
    metadata:
      labels: {app: calico-kube-controllers}
    spec:
      containers:
      - name: main
        image: example.com/calico-kube-controllers:1
