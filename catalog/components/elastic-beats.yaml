source: github.com/elastic/helm-charts
parts:
  - class: agent
    why: They collect the logs and metrics of the node that they run on.
    signs:
      - app: [filebeat, metricbeat]
      - runsOnly: [beats/filebeat, beats/metricbeat]
