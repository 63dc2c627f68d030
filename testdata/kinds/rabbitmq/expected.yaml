# A RabbitmqCluster is placed by affinity.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: bare, namespace: queues, annotations: {podplace/placed: '{"v":1,"kind":"RabbitmqCluster","role":"infra","stated":true,"edits":[{"path":"/spec","set":{"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}],"affinity":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}}}]}'}}
spec:
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: node-role.kubernetes.io/infra
            operator: In
            values:
            - ""
---
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: three, namespace: queues, annotations: {podplace/placed: '{"v":1,"kind":"RabbitmqCluster","role":"infra","stated":true,"edits":[{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}},"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"rabbitmq","app.kubernetes.io/name":"three"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"rabbitmq","app.kubernetes.io/name":"three"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec: {replicas: 3, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: node-role.kubernetes.io/infra, operator: In, values: [""]}]}]}}, podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/component: rabbitmq, app.kubernetes.io/name: three}}, topologyKey: kubernetes.io/hostname}}, {weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/component: rabbitmq, app.kubernetes.io/name: three}}, topologyKey: topology.kubernetes.io/zone}}]}}}
---
# The override would replace tolerations that were written beside it.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: overridden, namespace: queues, annotations: {podplace/placed: '{"v":1,"kind":"RabbitmqCluster","role":"infra","stated":true,"edits":[{"path":"/spec/override/statefulSet/spec/template/spec/tolerations/-","set":{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}},{"path":"/spec/affinity","set":{"nodeAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":{"nodeSelectorTerms":[{"matchExpressions":[{"key":"node-role.kubernetes.io/infra","operator":"In","values":[""]}]}]}}}}]}'}}
spec:
  override:
    statefulSet:
      spec:
        template:
          spec:
            containers: []
            tolerations: [{key: queues, operator: Exists}, {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions:
          - key: node-role.kubernetes.io/infra
            operator: In
            values:
            - ""
