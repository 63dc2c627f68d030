# Each of VictoriaMetrics' kinds and components is placed.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: small, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMSingle","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec: {retentionPeriod: "1", nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: scrape, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMAgent","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"scrape","app.kubernetes.io/name":"vmagent","managed-by":"vm-operator"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"scrape","app.kubernetes.io/name":"vmagent","managed-by":"vm-operator"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  replicaCount: 2
  shardCount: 0
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: scrape
              app.kubernetes.io/name: vmagent
              managed-by: vm-operator
          matchLabelKeys:
          - pod-template-hash
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: scrape
              app.kubernetes.io/name: vmagent
              managed-by: vm-operator
          matchLabelKeys:
          - pod-template-hash
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: buffered, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMAgent","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"buffered","app.kubernetes.io/name":"vmagent","managed-by":"vm-operator"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"buffered","app.kubernetes.io/name":"vmagent","managed-by":"vm-operator"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}}]}'}}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  statefulMode: true
  shardCount: 2
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
  affinity:
    podAntiAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: buffered
              app.kubernetes.io/name: vmagent
              managed-by: vm-operator
          topologyKey: kubernetes.io/hostname
      - weight: 100
        podAffinityTerm:
          labelSelector:
            matchLabels:
              app.kubernetes.io/instance: buffered
              app.kubernetes.io/name: vmagent
              managed-by: vm-operator
          topologyKey: topology.kubernetes.io/zone
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: nodes, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMAgent","role":"infra","stated":true,"edits":[{"path":"/spec/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}]}'}}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  daemonSetMode: true
  nodeSelector:
    node-role.kubernetes.io/infra: ""
  tolerations:
  - key: node-role.kubernetes.io/infra
    operator: Exists
    effect: NoSchedule
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMCluster
metadata: {name: large, namespace: monitoring, annotations: {podplace/placed: '{"v":1,"kind":"VMCluster","role":"infra","stated":true,"edits":[{"path":"/spec/vmstorage/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/vmstorage/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/vmstorage/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vmstorage","managed-by":"vm-operator"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vmstorage","managed-by":"vm-operator"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}},{"path":"/spec/vmselect/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/vmselect/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/vmselect/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vmselect","managed-by":"vm-operator"}},"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vmselect","managed-by":"vm-operator"}},"topologyKey":"topology.kubernetes.io/zone"}}]}}},{"path":"/spec/vminsert/nodeSelector","set":{"node-role.kubernetes.io/infra":""}},{"path":"/spec/vminsert/tolerations","set":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]},{"path":"/spec/vminsert/affinity","set":{"podAntiAffinity":{"preferredDuringSchedulingIgnoredDuringExecution":[{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vminsert","managed-by":"vm-operator"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"kubernetes.io/hostname"}},{"weight":100,"podAffinityTerm":{"labelSelector":{"matchLabels":{"app.kubernetes.io/instance":"large","app.kubernetes.io/name":"vminsert","managed-by":"vm-operator"}},"matchLabelKeys":["pod-template-hash"],"topologyKey":"topology.kubernetes.io/zone"}}]}}},{"path":"/spec/requestsLoadBalancer/spec","set":{"nodeSelector":{"node-role.kubernetes.io/infra":""},"tolerations":[{"key":"node-role.kubernetes.io/infra","operator":"Exists","effect":"NoSchedule"}]}}]}'}}
spec:
  retentionPeriod: "1"
  vmstorage: {replicaCount: 2, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vmstorage, managed-by: vm-operator}}, topologyKey: kubernetes.io/hostname}}, {weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vmstorage, managed-by: vm-operator}}, topologyKey: topology.kubernetes.io/zone}}]}}}
  vminsert: {replicaCount: 2, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vminsert, managed-by: vm-operator}}, matchLabelKeys: [pod-template-hash], topologyKey: kubernetes.io/hostname}}, {weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vminsert, managed-by: vm-operator}}, matchLabelKeys: [pod-template-hash], topologyKey: topology.kubernetes.io/zone}}]}}}
  vmselect:
    hpa: {minReplicas: 2, maxReplicas: 4}
    nodeSelector:
      node-role.kubernetes.io/infra: ""
    tolerations:
    - key: node-role.kubernetes.io/infra
      operator: Exists
      effect: NoSchedule
    affinity:
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app.kubernetes.io/instance: large
                app.kubernetes.io/name: vmselect
                managed-by: vm-operator
            topologyKey: kubernetes.io/hostname
        - weight: 100
          podAffinityTerm:
            labelSelector:
              matchLabels:
                app.kubernetes.io/instance: large
                app.kubernetes.io/name: vmselect
                managed-by: vm-operator
            topologyKey: topology.kubernetes.io/zone
  requestsLoadBalancer: {enabled: true, spec: {nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}}
