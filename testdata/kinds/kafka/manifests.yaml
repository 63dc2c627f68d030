# No nodeSelector exists here, and Cruise Control must stay off.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: events
spec:
  kafka:
    listeners: [{name: plain, port: 9092, type: internal, tls: false}]
  entityOperator:
    topicOperator: {}
  kafkaExporter: {}
  cruiseControl: null
---
# A template.pod here would cut it off from the Kafka's.
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: brokers
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 3
  roles: [broker]
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: controllers
  labels: {strimzi.io/cluster: events}
spec:
  replicas: 3
  roles: [controller]
  template:
    pod:
      priorityClassName: high
