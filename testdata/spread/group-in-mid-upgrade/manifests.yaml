# One member is upgraded ahead of the others. They stay one group, whose rule does not change.
apiVersion: apps/v1
kind: Deployment
metadata: {name: es-a, namespace: logging}
spec:
  replicas: 1
  selector:
    matchLabels: {component: es, member: a}
  template:
    metadata:
      labels: {component: es, member: a}
    spec:
      containers:
      - {name: main, image: "example.com:5000/es:8.2"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: es-b, namespace: logging}
spec:
  replicas: 1
  selector:
    matchLabels: {component: es, member: b}
  template:
    metadata:
      labels: {component: es, member: b}
    spec:
      containers:
      - {name: main, image: "example.com:5000/es:8.1@sha256:0a"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: other, namespace: logging}
spec:
  replicas: 1
  selector:
    matchLabels: {component: es2}
  template:
    metadata:
      labels: {component: es2}
    spec:
      containers:
      - {name: main, image: "example.com:5000/other:8.1"}
