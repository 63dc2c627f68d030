# The rules for other releases share one note.
apiVersion: v1
kind: Pod
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Pod","role":"worker","edits":[{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  containers:
    - {name: web, image: web}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
