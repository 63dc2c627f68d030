# It is installed with the exclusion, so that stays.
apiVersion: batch/v1
kind: Job
metadata: {name: init-pw, namespace: shop}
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
