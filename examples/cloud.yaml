roles:
  infra:
    selector: pool=infra
    tolerations: [{key: pool, value: infra}]
    elastic: true
  worker:
    elastic: true
rules:
  - match: {class: router, kind: Deployment}
    replicas: 3
