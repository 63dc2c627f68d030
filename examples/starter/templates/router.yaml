# It has the label of Traefik's chart, so podplace takes it for a router.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: traefik
  template:
    metadata:
      labels:
        app.kubernetes.io/name: traefik
    spec:
      containers:
        - name: router
          image: "registry.k8s.io/pause:{{ .Values.tag }}"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
