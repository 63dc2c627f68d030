# Applications are kept off the infra nodes, and their DaemonSet is left alone.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  namespace: store
  annotations:
    podplace/placed: '{"v":1,"kind":"Deployment","role":"worker","edits":[{"path":"/spec/template/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/0/matchExpressions/-","set":{"key":"region","operator":"NotIn","values":["infra"]}},{"path":"/spec/template/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/1/matchExpressions/-","set":{"key":"region","operator":"NotIn","values":["infra"]}}]}'
spec:
  replicas: 6
  selector:
    matchLabels: {app: shop}
  template:
    metadata:
      labels: {app: shop}
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: region, operator: Exists}
              - key: region
                operator: NotIn
                values:
                - infra
            - matchExpressions:
              - {key: node-role.kubernetes.io/compute, operator: Exists}
              - key: region
                operator: NotIn
                values:
                - infra
      containers:
      - {name: shop, image: example.com/shop:1}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: invoices
  namespace: store
  annotations:
    podplace/placed: '{"v":1,"kind":"CronJob","role":"worker","edits":[{"path":"/spec/jobTemplate/spec/template/spec/affinity/nodeAffinity","set":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"region","operator":"NotIn","values":["infra"]}]}]}}}]}'
spec:
  schedule: "0 3 * * *"
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          affinity:
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: region
                    operator: NotIn
                    values:
                    - infra
          containers:
          - {name: invoices, image: example.com/invoices:1}
---
apiVersion: v1
kind: Pod
metadata:
  name: scratch
  namespace: store
  annotations:
    podplace/placed: '{"v":1,"kind":"Pod","role":"worker","edits":[{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"region","operator":"NotIn","values":["infra"]}]}]}}}}]}'
spec:
  nodeSelector:
    node-role.kubernetes.io/compute: "true"
  containers:
  - {name: shell, image: example.com/shell:1}
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: region
            operator: NotIn
            values:
            - infra
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: log-agent
  namespace: store
spec:
  selector:
    matchLabels: {app: log-agent}
  template:
    metadata:
      labels: {app: log-agent}
    spec:
      containers:
      - {name: agent, image: example.com/log-agent:1}
