- class: bootstrap
  kind: Deployment
  labels: {app.kubernetes.io/name: hcloud-cloud-controller-manager}
  images: [manager]
- class: bootstrap
  kind: DaemonSet
  labels: {k8s-app: aws-cloud-controller-manager}
  images: [manager]
