- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: velero}
  images: [velero/velero]
- class: agent
  kind: DaemonSet
  labels: {name: node-agent}
  images: [velero/velero]
