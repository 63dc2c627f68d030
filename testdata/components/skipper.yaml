- class: router
  kind: DaemonSet
  labels: {application: skipper-ingress}
  images: [teapot/skipper]
- class: null
  kind: Deployment
  labels: {application: skipper-demo}
  images: [teapot/skipper]
