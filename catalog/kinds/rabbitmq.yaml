# github.com/rabbitmq/cluster-operator, internal/resource/statefulset.go
- group: rabbitmq.com
  kind: RabbitmqCluster
  each: /metadata # It has pods even with no spec.
  podSpec: /spec
  # Only its override has these, where the schema demands containers as well.
  lacks: [nodeSelector, topologySpreadConstraints, containers]
  podLabels: /spec/override/statefulSet/spec/template/metadata/labels
  operatorLabels: {app.kubernetes.io/name: "{/metadata/name}", app.kubernetes.io/component: rabbitmq}
  # The operator refuses to scale down, so the number must not follow the nodes.
  pods: "{/spec/override/statefulSet/spec/replicas}"
  volumes: [/metadata]
  defaults:
    - {path: /spec/override/statefulSet/spec/replicas, value: 1}
    - {path: /spec/override/statefulSet/spec/replicas, value: "{/spec/replicas}"}
    - {path: /spec/resources, value: {requests: {cpu: "1", memory: 2Gi}}}
  operatorAdds:
    - spec:
        nodeSelector: "{/spec/override/statefulSet/spec/template/spec/nodeSelector}"
        topologySpreadConstraints: "{/spec/override/statefulSet/spec/template/spec/topologySpreadConstraints}"
  operator:
    labels: {app.kubernetes.io/part-of: rabbitmq}
    override: /spec/override/statefulSet/spec/template/spec
    gives:
      - ports: [4369, 5672, 15672, 15692]
        resources: "{/spec/resources}"
