- class: platform
  kind: Deployment
  labels: {app: workflow-controller}
  images: [argoproj/workflow-controller]
