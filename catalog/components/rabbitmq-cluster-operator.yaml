source: github.com/bitnami/charts
parts:
  - class: platform
    why: The operator serves the whole cluster. Its brokers are applications.
    signs:
      - app: [rabbitmq-cluster-operator]
