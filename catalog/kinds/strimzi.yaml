# github.com/strimzi/strimzi-kafka-operator, cluster-operator's model package
# A Kafka's node pools, where it has any, hold the replicas, the storage and the resources.
# A pool without `template.pod` is placed through its Kafka. To give it its own role, give it one,
# which replaces the Kafka's in full.
- &component
  group: kafka.strimzi.io
  kind: Kafka
  each: /spec/kafka
  part: kafka
  podSpec: /spec/kafka/template/pod
  lacks: [nodeSelector, containers]
  podLabels: /spec/kafka/template/pod/metadata/labels
  operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-kafka"}
  pods: "{/spec/kafka/replicas}"
  volumes: [/spec/kafka]
  operator:
    labels:
      <<: &labels
        strimzi.io/kind: Kafka
        app.kubernetes.io/instance: "{/metadata/name}"
        app.kubernetes.io/part-of: "strimzi-{/metadata/name}"
        app.kubernetes.io/managed-by: strimzi-cluster-operator
      strimzi.io/component-type: kafka
      app.kubernetes.io/name: kafka
    gives:
      - resources: "{/spec/kafka/resources}"
      - ifSet: /spec/kafka/rack/topologyKey
        nodes: [{key: "{/spec/kafka/rack/topologyKey}", operator: Exists}]

- <<: *component
  each: /spec/zookeeper
  part: zookeeper
  podSpec: /spec/zookeeper/template/pod
  podLabels: /spec/zookeeper/template/pod/metadata/labels
  operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-zookeeper"}
  pods: "{/spec/zookeeper/replicas}"
  volumes: [/spec/zookeeper/storage/size]
  operator:
    labels: {<<: *labels, strimzi.io/component-type: zookeeper, app.kubernetes.io/name: zookeeper}
    gives:
      - resources: "{/spec/zookeeper/resources}"

# Writing into a component that is absent would switch it on.
- <<: *component
  each: /spec/entityOperator
  part: entityOperator
  podSpec: /spec/entityOperator/template/pod
  podLabels: /spec/entityOperator/template/pod/metadata/labels
  operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-entity-operator"}
  pods: 1
  volumes: []
  operator:
    labels: {<<: *labels, strimzi.io/component-type: entity-operator, app.kubernetes.io/name: entity-operator}
    gives:
      - resources: "{/spec/entityOperator/topicOperator/resources}"
      - resources: "{/spec/entityOperator/userOperator/resources}"

- <<: *component
  each: /spec/cruiseControl
  part: cruiseControl
  podSpec: /spec/cruiseControl/template/pod
  podLabels: /spec/cruiseControl/template/pod/metadata/labels
  operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-cruise-control"}
  pods: 1
  volumes: []
  update: surge
  operator:
    labels: {<<: *labels, strimzi.io/component-type: cruise-control, app.kubernetes.io/name: cruise-control}
    gives:
      - resources: "{/spec/cruiseControl/resources}"

- <<: *component
  each: /spec/kafkaExporter
  part: kafkaExporter
  podSpec: /spec/kafkaExporter/template/pod
  podLabels: /spec/kafkaExporter/template/pod/metadata/labels
  operatorLabels: {strimzi.io/cluster: "{/metadata/name}", strimzi.io/name: "{/metadata/name}-kafka-exporter"}
  pods: 1
  volumes: []
  update: surge
  operator:
    labels: {<<: *labels, strimzi.io/component-type: kafka-exporter, app.kubernetes.io/name: kafka-exporter}
    gives:
      - resources: "{/spec/kafkaExporter/resources}"

# A pool of brokers also gets its Kafka's rack: see src/release/kafka_pools.rs.
- group: kafka.strimzi.io
  kind: KafkaNodePool
  each: /spec/template/pod
  podSpec: /spec/template/pod
  lacks: [nodeSelector, containers]
  podLabels: /spec/template/pod/metadata/labels
  operatorLabels:
    strimzi.io/cluster: &cluster "{/metadata/labels/strimzi.io~1cluster}"
    strimzi.io/name: "{/metadata/labels/strimzi.io~1cluster}-kafka"
    strimzi.io/pool-name: "{/metadata/name}"
  replicas: /spec/replicas
  volumes: [/spec/storage/size, /spec/storage/volumes]
  operator:
    labels:
      <<: *labels
      strimzi.io/component-type: kafka
      app.kubernetes.io/name: kafka
      app.kubernetes.io/instance: *cluster
      app.kubernetes.io/part-of: "strimzi-{/metadata/labels/strimzi.io~1cluster}"
    gives:
      - resources: "{/spec/resources}"
