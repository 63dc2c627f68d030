- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: fluentd}
  images: [fluentd]
- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: fluentd, app.kubernetes.io/component: aggregator}
  images: [fluentd]
