- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: node-feature-discovery, role: master}
  images: [nfd]
- class: agent
  kind: DaemonSet
  labels: {app.kubernetes.io/name: node-feature-discovery, role: worker}
  images: [nfd]
