- class: agent
  kind: DaemonSet
  labels: {agent.datadoghq.com/component: agent}
  images: [agent]
- class: platform
  kind: Deployment
  labels: {agent.datadoghq.com/component: cluster-agent}
  images: [cluster-agent]
