# It is installed with the exclusion, so that stays.
apiVersion: batch/v1
kind: Job
metadata: {name: init-pw, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Job","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  template:
    metadata: {labels: {app: init-pw}}
    spec:
      containers: [{name: main, image: 'example.test/init-pw:1'}]
      restartPolicy: Never
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
