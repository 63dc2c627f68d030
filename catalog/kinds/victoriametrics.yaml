# github.com/VictoriaMetrics/operator, internal/controller/operator/factory
# Where an object gives no resources, the operator's settings do, and those are not in the stream.
- group: operator.victoriametrics.com
  kind: VMSingle
  each: /metadata # It has pods even with no spec.
  podSpec: /spec
  podLabels: /spec/podMetadata/labels
  operatorLabels:
    <<: &instance {app.kubernetes.io/instance: "{/metadata/name}", managed-by: vm-operator}
    app.kubernetes.io/name: vmsingle
  # A second replica would share the first one's storage.
  pods: "{/spec/replicaCount}"
  volumes: [/spec/storage]
  defaults:
    - {path: /spec/replicaCount, value: 1}
    - &port {path: /spec/port, value: "8429"}
  operator:
    <<: &of-all
      labels: {app.kubernetes.io/component: monitoring}
    gives: &server
      - {resources: "{/spec/resources}", ports: ["{/spec/port}"]}

- <<: &agent
    group: operator.victoriametrics.com
    kind: VMAgent
    podSpec: /spec
    podLabels: /spec/podMetadata/labels
    operatorLabels: {<<: *instance, app.kubernetes.io/name: vmagent}
    defaults: [*port]
  replicas: /spec/replicaCount
  shards: /spec/shardCount
  update: deployment
  operator:
    <<: *of-all
    when: {/spec/daemonSetMode: [null, false], /spec/statefulMode: [null, false]}
    strategy: {type: /spec/updateStrategy, rollingUpdate: /spec/rollingUpdate}
    gives: *server

- <<: *agent
  replicas: /spec/replicaCount
  shards: /spec/shardCount
  volumes: [/spec/statefulStorage/volumeClaimTemplate, /spec/claimTemplates]
  operator:
    <<: *of-all
    when: {/spec/daemonSetMode: [null, false], /spec/statefulMode: [true]}
    gives: *server

- <<: *agent
  runs: per-node
  operator: {<<: *of-all, when: {/spec/daemonSetMode: [true]}, gives: *server}

# Writing into a component that is absent would switch it on.
- <<: &cluster {group: operator.victoriametrics.com, kind: VMCluster}
  each: /spec/vmstorage
  part: vmstorage
  podSpec: /spec/vmstorage
  podLabels: /spec/vmstorage/podMetadata/labels
  operatorLabels: {<<: *instance, app.kubernetes.io/name: vmstorage}
  replicas: /spec/vmstorage/replicaCount
  defaults: [{path: /spec/vmstorage/port, value: "8482"}]
  volumes: [/spec/vmstorage/storage/volumeClaimTemplate, /spec/vmstorage/claimTemplates]
  operator:
    <<: *of-all
    autoscaler: /spec/vmstorage/hpa
    gives:
      - {resources: "{/spec/vmstorage/resources}", ports: ["{/spec/vmstorage/port}"]}

- <<: *cluster
  each: /spec/vmselect
  part: vmselect
  podSpec: /spec/vmselect
  podLabels: /spec/vmselect/podMetadata/labels
  operatorLabels: {<<: *instance, app.kubernetes.io/name: vmselect}
  replicas: /spec/vmselect/replicaCount
  defaults: [{path: /spec/vmselect/port, value: "8481"}]
  volumes: [/spec/vmselect/storage/volumeClaimTemplate, /spec/vmselect/claimTemplates]
  operator:
    <<: *of-all
    autoscaler: /spec/vmselect/hpa
    gives:
      - {resources: "{/spec/vmselect/resources}", ports: ["{/spec/vmselect/port}"]}

- <<: *cluster
  each: /spec/vminsert
  part: vminsert
  podSpec: /spec/vminsert
  podLabels: /spec/vminsert/podMetadata/labels
  operatorLabels: {<<: *instance, app.kubernetes.io/name: vminsert}
  replicas: /spec/vminsert/replicaCount
  defaults: [{path: /spec/vminsert/port, value: "8480"}]
  update: deployment
  operator:
    <<: *of-all
    autoscaler: /spec/vminsert/hpa
    strategy: {type: /spec/vminsert/updateStrategy, rollingUpdate: /spec/vminsert/rollingUpdate}
    gives:
      - {resources: "{/spec/vminsert/resources}", ports: ["{/spec/vminsert/port}"]}

- <<: *cluster
  each: /spec/requestsLoadBalancer
  part: requestsLoadBalancer
  podSpec: /spec/requestsLoadBalancer/spec
  podLabels: /spec/requestsLoadBalancer/spec/podMetadata/labels
  operatorLabels: {<<: *instance, app.kubernetes.io/name: vmclusterlb-vmauth-balancer}
  replicas: /spec/requestsLoadBalancer/spec/replicaCount
  update: deployment
  operator:
    <<: *of-all
    when: {/spec/requestsLoadBalancer/enabled: [true]}
    autoscaler: /spec/requestsLoadBalancer/spec/hpa
    strategy:
      type: /spec/requestsLoadBalancer/spec/updateStrategy
      rollingUpdate: /spec/requestsLoadBalancer/spec/rollingUpdate
    gives:
      - resources: "{/spec/requestsLoadBalancer/spec/resources}"
