- class: agent
  kind: DaemonSet
  labels: {app: antrea, component: antrea-agent}
  images: [agent]
- class: bootstrap
  kind: Deployment
  labels: {app: antrea, component: antrea-controller}
  images: [controller]
