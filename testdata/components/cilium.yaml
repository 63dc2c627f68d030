- class: agent
  kind: DaemonSet
  labels: {k8s-app: cilium}
  images: [cilium/cilium]
- class: bootstrap
  kind: Deployment
  labels: {name: cilium-operator, app.kubernetes.io/part-of: cilium}
  images: [cilium/operator-generic]
- class: platform
  kind: Deployment
  labels: {k8s-app: hubble-relay}
  images: [cilium/hubble-relay]
