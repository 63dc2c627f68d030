source: github.com/DataDog/helm-charts
parts:
  - class: agent
    why: It monitors the node that it runs on, and its cluster agent serves them all.
    signs:
      - labels: {agent.datadoghq.com/component: [agent, cluster-agent]}
      - app: [datadog, datadog-operator]
