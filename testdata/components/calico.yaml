- class: agent
  kind: DaemonSet
  labels: {k8s-app: calico-node}
  images: [calico/node]
- class: bootstrap
  kind: Deployment
  labels: {k8s-app: tigera-operator}
  images: [tigera/operator]
