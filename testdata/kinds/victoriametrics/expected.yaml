apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: small, namespace: monitoring}
spec: {retentionPeriod: "1", nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: scrape, namespace: monitoring}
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
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: buffered, namespace: monitoring}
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
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: nodes, namespace: monitoring}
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
metadata: {name: large, namespace: monitoring}
spec:
  retentionPeriod: "1"
  vmstorage: {replicaCount: 2, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vmstorage, managed-by: vm-operator}}, topologyKey: kubernetes.io/hostname}}]}}}
  vminsert: {replicaCount: 2, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {app.kubernetes.io/instance: large, app.kubernetes.io/name: vminsert, managed-by: vm-operator}}, matchLabelKeys: [pod-template-hash], topologyKey: kubernetes.io/hostname}}]}}}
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
  requestsLoadBalancer: {enabled: true, spec: {nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}]}}
