- class: router
  kind: Deployment
  labels: {app: public, istio: public}
  images: [auto]
- class: platform
  kind: Deployment
  labels: {app: istio-egress, istio: egress}
  images: [auto]
- class: platform
  kind: Deployment
  labels: {app: istiod}
  images: [istio/pilot]
- class: agent
  kind: DaemonSet
  labels: {app: ztunnel}
  images: [istio/ztunnel]
- class: null
  kind: Deployment
  labels: {app: shop, istio: enabled}
  images: [shop, auto]
