# A nodeSelector turns the operator's constraints off. The one on the worker label must stay off.
apiVersion: imageregistry.operator.openshift.io/v1
kind: Config
metadata:
  name: cluster
  annotations:
    podplace/placed: '{"v":1,"kind":"Config","role":"infra","edits":[{"path":"/spec/topologySpreadConstraints","set":[{"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"docker-registry":"default"}},"matchLabelKeys":["pod-template-hash"],"nodeTaintsPolicy":"Honor"},{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","whenUnsatisfiable":"ScheduleAnyway","labelSelector":{"matchLabels":{"docker-registry":"default"}}}]},{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'
spec:
  replicas: 2
  storage:
    s3: {bucket: images}
  topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: DoNotSchedule
    labelSelector:
      matchLabels:
        docker-registry: default
    matchLabelKeys:
    - pod-template-hash
    nodeTaintsPolicy: Honor
  - maxSkew: 1
    topologyKey: topology.kubernetes.io/zone
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        docker-registry: default
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
