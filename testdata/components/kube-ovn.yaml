- class: agent
  kind: DaemonSet
  labels: {app: kube-ovn-cni}
  images: [kubeovn/kube-ovn]
- class: bootstrap
  kind: Deployment
  labels: {app: ovn-central}
  images: [kubeovn/kube-ovn]
