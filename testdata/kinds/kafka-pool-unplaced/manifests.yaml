# A KafkaNodePool without a pod template of its own is reported where it cannot be placed.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
  annotations: {podplace/role: none}
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: stray
  labels: {strimzi.io/cluster: elsewhere}
spec:
  replicas: 3
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: annotated
  labels: {strimzi.io/cluster: events}
  annotations: {podplace/role: infra}
spec:
  replicas: 3
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: half
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 3
  template:
    kafkaContainer: {}
