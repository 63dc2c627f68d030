# A Flagger Canary owns the replicas of its target.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gate, namespace: edge}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: traefik}
  template:
    metadata:
      labels: {app.kubernetes.io/name: traefik}
    spec:
      containers:
      - {name: main, image: 'example.test/gate:1'}
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: gate, namespace: edge}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: gate}
  service: {port: 80}
