# A hook. Helm 4 passes it to a post-renderer, and Helm 3 does not.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
spec:
  template:
    metadata:
      labels: {app: migrate}
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: registry.k8s.io/pause:{{ .Values.tag }}
          # pause then prints its version and exits, so the hook finishes.
          args: [-v]
