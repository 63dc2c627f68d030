# A role's spread applies to its workloads, but not to a Job.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - {name: main, image: example.test/app}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-role, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: by-role}
  template:
    metadata:
      labels: {app: by-role}
    spec:
      containers:
        - {name: main, image: example.test/app}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: by-rule, namespace: monitoring}
spec:
  replicas: 2
  selector:
    matchLabels: {app: by-rule}
  template:
    metadata:
      labels: {app: by-rule}
    spec:
      containers:
        - {name: main, image: example.test/app}
---
apiVersion: batch/v1
kind: Job
metadata: {name: once, namespace: monitoring}
spec:
  template:
    metadata:
      labels: {app: once}
    spec:
      containers:
        - {name: main, image: example.test/app}
      restartPolicy: Never
