# An application runs the Kong image as its own API front: a ClusterIP Service behind an Ingress, no host port, no IngressClass.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notes-api
  labels: {app.kubernetes.io/name: notes-api, app.kubernetes.io/instance: notes}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: notes-api, app.kubernetes.io/instance: notes}
  template:
    metadata:
      labels: {app.kubernetes.io/name: notes-api, app.kubernetes.io/instance: notes}
    spec:
      containers:
      - {name: notes-api, image: 'example/notes:1'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notes-front
  labels: {app.kubernetes.io/name: notes-front, app.kubernetes.io/instance: notes}
spec:
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: notes-front, app.kubernetes.io/instance: notes}
  template:
    metadata:
      labels: {app.kubernetes.io/name: notes-front, app.kubernetes.io/instance: notes}
    spec:
      containers:
      - {name: notes-front, image: 'kong:3.9'}
---
apiVersion: v1
kind: Service
metadata: {name: notes-front}
spec:
  type: ClusterIP
  selector: {app.kubernetes.io/name: notes-front}
  ports:
  - {name: p8000, port: 8000}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: notes}
spec:
  ingressClassName: public
  rules:
  - host: notes.example.com
    http:
      paths:
      - path: /
        pathType: Prefix
        backend:
          service:
            name: notes-front
            port: {number: 8000}
