- class: bootstrap
  kind: Deployment
  labels: {app.kubernetes.io/name: azure-cluster-autoscaler, helm.sh/chart: cluster-autoscaler-9.1.0}
  images: [scaler]
