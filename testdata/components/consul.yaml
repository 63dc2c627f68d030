- class: router
  kind: Deployment
  labels: {app: consul, chart: consul-helm, component: ingress-gateway}
  images: [consul-dataplane]
- class: platform
  kind: StatefulSet
  labels: {app: consul, chart: consul-helm, component: server}
  images: [consul]
