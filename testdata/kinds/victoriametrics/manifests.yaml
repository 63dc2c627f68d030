# Each of VictoriaMetrics' kinds and components is placed.
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMSingle
metadata: {name: small, namespace: monitoring}
spec: {retentionPeriod: "1"}
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: scrape, namespace: monitoring}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  replicaCount: 2
  shardCount: 0
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: buffered, namespace: monitoring}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  statefulMode: true
  shardCount: 2
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMAgent
metadata: {name: nodes, namespace: monitoring}
spec:
  remoteWrite: [{url: "http://metrics.example.test/write"}]
  daemonSetMode: true
---
apiVersion: operator.victoriametrics.com/v1beta1
kind: VMCluster
metadata: {name: large, namespace: monitoring}
spec:
  retentionPeriod: "1"
  vmstorage: {replicaCount: 2}
  vminsert: {replicaCount: 2}
  vmselect:
    hpa: {minReplicas: 2, maxReplicas: 4}
  requestsLoadBalancer: {enabled: true}
