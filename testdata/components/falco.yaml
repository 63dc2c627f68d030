- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: falco}
  images: [falcosecurity/falco]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: falcosidekick}
  images: [falcosidekick]
