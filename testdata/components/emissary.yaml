- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: door, helm.sh/chart: emissary-ingress-8.0.0, profile: main}
  images: [emissary]
