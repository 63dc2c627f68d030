- class: agent
  kind: DaemonSet
  labels: {app: logs-filebeat, chart: filebeat-8.1.0}
  images: [beats/filebeat]
