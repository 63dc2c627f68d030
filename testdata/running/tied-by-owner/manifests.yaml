# Someone has patched its tolerations, which a guess would have to change.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: meter
  namespace: monitoring
  labels: {app: meter}
spec:
  replicas: 1
  selector:
    matchLabels: {app: meter}
  template:
    metadata:
      labels: {app: meter}
    spec:
      containers:
      - {name: main, image: example.com/meter}
