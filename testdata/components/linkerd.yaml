- class: platform
  kind: Deployment
  labels: {linkerd.io/control-plane-component: identity}
  images: [linkerd/controller, linkerd/proxy]
- class: null
  kind: Deployment
  labels: {app: shop, linkerd.io/control-plane-ns: linkerd}
  images: [shop, linkerd/proxy]
