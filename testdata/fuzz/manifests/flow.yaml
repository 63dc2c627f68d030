{kind: Deployment, apiVersion: apps/v1, metadata: {name: a}, # a
  spec: {replicas: 1, strategy: , selector: {matchLabels: {a: b}},
    template: {metadata: {labels: {a: b}}, spec: {containers: [name: a], affinity, },
  }}}
