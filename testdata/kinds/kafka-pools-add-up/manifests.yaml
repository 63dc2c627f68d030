# The pods of a Kafka's node pools count together.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: a
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 2
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: b
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 2
