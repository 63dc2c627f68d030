roles:
  worker:
    tolerations: [{key: spot, operator: Exists}]
