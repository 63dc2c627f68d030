- class: bootstrap
  kind: Deployment
  labels: {app.kubernetes.io/name: karpenter}
  images: [karpenter/controller]
