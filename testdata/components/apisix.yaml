- class: router
  kind: Deployment
  labels: {app.kubernetes.io/name: apisix, app.kubernetes.io/instance: edge}
  images: [apache/apisix]
- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: ingress-controller, app.kubernetes.io/instance: edge}
  images: [apache/apisix-ingress-controller]
- class: platform
  kind: StatefulSet
  labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: edge}
  images: [etcd]
- class: null
  kind: StatefulSet
  labels: {app.kubernetes.io/name: etcd, app.kubernetes.io/instance: shop}
  images: [etcd]
