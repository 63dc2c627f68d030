source: github.com/strimzi/strimzi-kafka-operator
parts:
  - class: platform
    why: The operator serves the whole cluster. Its brokers are applications.
    signs:
      - labels: {strimzi.io/kind: cluster-operator}
