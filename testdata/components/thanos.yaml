- class: platform
  kind: Deployment
  labels: {app.kubernetes.io/name: thanos, app.kubernetes.io/component: query}
  images: [thanos/thanos]
- class: null
  kind: Deployment
  labels: {app.kubernetes.io/name: thanos}
  images: [shop]
