# An application.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 4
  selector:
    matchLabels:
      app.kubernetes.io/name: web
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web
    spec:
      containers:
        - name: web
          image: "registry.k8s.io/pause:{{ .Values.tag }}"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
