# Each component of a Kafka with ZooKeeper is placed.
apiVersion: kafka.strimzi.io/v1beta2
kind: Kafka
metadata:
  name: old
spec:
  kafka:
    replicas: 1
  zookeeper:
    replicas: 3
  cruiseControl: {}
