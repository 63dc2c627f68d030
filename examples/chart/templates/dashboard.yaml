# Its annotation states its role, so it goes on the infra nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: dashboard
  annotations:
    podplace/role: infra
spec:
  replicas: 2
  selector:
    matchLabels: {app: dashboard}
  template:
    metadata:
      labels: {app: dashboard}
    spec:
      containers:
        - name: dashboard
          image: registry.k8s.io/pause:{{ .Values.tag }}
