# Helm cannot change an installed Job, but makes a hook anew.
apiVersion: batch/v1
kind: Job
metadata:
  name: labelled
  namespace: shop
  labels: {app.kubernetes.io/managed-by: Helm}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: main, image: example.com/labelled:1}
---
# Source: shop/templates/job.yaml
apiVersion: batch/v1
kind: Job
metadata:
  name: commented
  namespace: shop
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: main, image: example.com/commented:1}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: hook
  namespace: shop
  labels: {app.kubernetes.io/managed-by: Helm}
  annotations: {helm.sh/hook: pre-install, podplace/placed: '{"v":1,"kind":"Job","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
      - {name: main, image: example.com/hook:1}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
