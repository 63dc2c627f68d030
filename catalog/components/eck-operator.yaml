source: github.com/elastic/cloud-on-k8s
parts:
  - class: platform
    why: The operator serves the whole cluster. Its Elasticsearch may be an application's.
    signs:
      - app: [elastic-operator, eck-operator]
