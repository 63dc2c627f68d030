source: github.com/vectordotdev/helm-charts
parts:
  - class: agent
    why: It collects the logs of the node that it runs on, or of all nodes as an aggregator.
    signs:
      - app: [vector]
        labels: {app.kubernetes.io/component: [Agent, Aggregator]}
      - runsOnly: [timberio/vector]
