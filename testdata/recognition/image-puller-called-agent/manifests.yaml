# An application's DaemonSet only pulls the image of its user pods: no host path, port or network.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: desk
  labels: {app.kubernetes.io/name: desk, app.kubernetes.io/instance: desk}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: desk, app.kubernetes.io/instance: desk}
  template:
    metadata:
      labels: {app.kubernetes.io/name: desk, app.kubernetes.io/instance: desk}
    spec:
      containers:
      - {name: desk, image: 'example/desk:1'}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: warm
  labels: {app.kubernetes.io/name: warm, app.kubernetes.io/instance: desk}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: warm, app.kubernetes.io/instance: desk}
  template:
    metadata:
      labels: {app.kubernetes.io/name: warm, app.kubernetes.io/instance: desk}
    spec:
      initContainers:
      - name: pull
        image: example/desk-session:1
        command: ['true']
      containers:
      - {name: warm, image: 'registry.k8s.io/pause:3.10'}
