source: github.com/fluent/helm-charts
parts:
  - class: agent
    why: It collects the logs of the node that it runs on, or of all nodes as an aggregator.
    signs:
      - app: [fluentd]
      - kind: [DaemonSet]
        runs: [fluentd-kubernetes-daemonset]
