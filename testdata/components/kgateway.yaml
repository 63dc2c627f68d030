- class: router
  kind: Deployment
  labels: {kgateway: kube-gateway}
  images: [proxy]
- class: platform
  kind: Deployment
  labels: {kgateway: kgateway}
  images: [kgateway]
