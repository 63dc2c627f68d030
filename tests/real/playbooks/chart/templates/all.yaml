apiVersion: v1
kind: Secret
metadata: {name: login}
stringData:
  password: {{ .Values.password | default "none" | quote }}
  differsOnEveryRun: {{ randAlphaNum 16 | quote }}
{{- if .Values.invalid }}
  pin: {{ add 918273 1 }}
{{- end }}
{{- if .Values.fail }}{{ fail (printf "bad password %s" .Values.password) }}{{ end }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: router}
spec:
  replicas: 1
  selector:
    matchLabels: {router: router}
  template:
    metadata:
      labels: {router: router}
    spec:
      containers: [{name: router, image: router}]
