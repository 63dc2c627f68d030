- class: platform
  kind: Deployment
  labels: {app: forecasting, helm.sh/chart: cost-analyzer-2.3.3}
  images: [kubecost-modeling]
