# It has the label of kube-state-metrics, which is part of a cluster's platform.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: kube-state-metrics
  template:
    metadata:
      labels:
        app.kubernetes.io/name: kube-state-metrics
    spec:
      containers:
        - name: metrics
          image: "registry.k8s.io/pause:{{ .Values.tag }}"
          resources:
            requests: {cpu: 100m, memory: 64Mi}
