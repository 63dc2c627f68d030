apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop
  namespace: store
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
