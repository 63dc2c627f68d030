# Seven roles of two labels each would take 128 terms.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop, annotations: {podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"a0","operator":"NotIn","values":["x"]},{"key":"a1","operator":"NotIn","values":["x"]},{"key":"a2","operator":"NotIn","values":["x"]},{"key":"a3","operator":"NotIn","values":["x"]},{"key":"a4","operator":"NotIn","values":["x"]},{"key":"a5","operator":"NotIn","values":["x"]},{"key":"a6","operator":"NotIn","values":["x"]}]}]}}}}]}'}}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: example/web}]
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: a0
                operator: NotIn
                values:
                - x
              - key: a1
                operator: NotIn
                values:
                - x
              - key: a2
                operator: NotIn
                values:
                - x
              - key: a3
                operator: NotIn
                values:
                - x
              - key: a4
                operator: NotIn
                values:
                - x
              - key: a5
                operator: NotIn
                values:
                - x
              - key: a6
                operator: NotIn
                values:
                - x
