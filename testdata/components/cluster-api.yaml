- class: bootstrap
  kind: Deployment
  labels: {cluster.x-k8s.io/provider: cluster-api, control-plane: controller-manager}
  images: [cluster-api-controller]
- class: bootstrap
  kind: Deployment
  labels: {cluster.x-k8s.io/provider: infrastructure-box}
  images: [box-controller-manager]
- class: null
  kind: Deployment
  labels: {cluster.x-k8s.io/cluster-name: shop}
  images: [shop]
