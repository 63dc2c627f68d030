# Its last pod is being deleted, on a node that will never confirm it.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: m
  namespace: monitoring
  annotations: {podplace/role: infra, podplace/placed: '{"v":1,"kind":"StatefulSet","role":"infra","stated":true,"edits":[{"path":"/spec/template/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"m"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app":"m"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}
spec:
  replicas: 3
  selector:
    matchLabels: {app: m}
  template:
    metadata:
      labels: {app: m}
    spec:
      containers:
      - name: c
        image: x:2
        resources:
          requests: {cpu: '1'}
      nodeSelector: {node-role.kubernetes.io/infra: ''}
      tolerations:
      - {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: m
              topologyKey: kubernetes.io/hostname
          - weight: 100
            podAffinityTerm:
              labelSelector:
                matchLabels:
                  app: m
              topologyKey: topology.kubernetes.io/zone
  podManagementPolicy: OrderedReady
