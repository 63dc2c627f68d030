- class: agent
  kind: DaemonSet
  labels: {app: longhorn-manager}
  images: [longhornio/longhorn-manager]
- class: platform
  kind: Deployment
  labels: {app: longhorn-ui}
  images: [longhornio/longhorn-ui]
