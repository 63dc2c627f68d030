# A k3s or kubeadm playbook with the groups `control_plane` and `nodes`, and nothing of OpenShift.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {app.kubernetes.io/name: web}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: web}
  template:
    metadata:
      labels: {app.kubernetes.io/name: web}
    spec:
      containers:
      - {name: web, image: 'example/web:1'}
