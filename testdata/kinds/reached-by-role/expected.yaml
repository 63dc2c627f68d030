# --role reaches an operator's kind as it does a Deployment, and the annotation wins over it.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: plain, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMSingle","role":"worker","stated":true,"edits":[{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"DoesNotExist"}]}]}}}}]}'}}
spec: {retentionPeriod: "1", affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: node-role.kubernetes.io/infra, operator: DoesNotExist}]}]}}}}
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: annotated, namespace: monitoring, annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"VMSingle","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec: {retentionPeriod: "1", nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}
