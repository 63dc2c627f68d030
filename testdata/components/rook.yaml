- class: platform
  kind: Deployment
  labels: {app: rook-ceph-operator}
  images: [rook/ceph]
