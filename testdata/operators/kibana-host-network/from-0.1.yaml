apiVersion: kibana.k8s.elastic.co/v1
kind: Kibana
metadata: {name: view, namespace: monitoring}
spec:
  version: 9.0.0
  count: 3
  podTemplate: {spec: {hostNetwork: true, nodeSelector: {node-role.kubernetes.io/infra: ""}, tolerations: [{key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}], affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 100, podAffinityTerm: {labelSelector: {matchLabels: {kibana.k8s.elastic.co/name: view}}, topologyKey: kubernetes.io/hostname}}]}}}}
