apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: bare, namespace: queues}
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
metadata: {name: three, namespace: queues}
spec: {replicas: 3, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: node-role.kubernetes.io/infra, operator: In, values: [""]}]}]}}, podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/component: rabbitmq, app.kubernetes.io/name: three}}, topologyKey: kubernetes.io/hostname}}]}}}
---
# The override would replace tolerations that were written beside it.
apiVersion: rabbitmq.com/v1beta1
kind: RabbitmqCluster
metadata: {name: overridden, namespace: queues}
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
