# A CloneSet that is updated only in place cannot take a new placement.
apiVersion: apps.kruise.io/v1alpha1
kind: CloneSet
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"CloneSet","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  updateStrategy: {type: InPlaceOnly}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: c, image: example.test/web}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: node-role.kubernetes.io/infra
                operator: DoesNotExist
