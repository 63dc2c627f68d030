roles:
  router:
    selector: pool=edge
    tolerations: [{key: pool, value: edge}]
    dedicated: true
