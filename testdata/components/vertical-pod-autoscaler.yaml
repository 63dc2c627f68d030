- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: vpa}
  images: [autoscaling/vpa-recommender]
