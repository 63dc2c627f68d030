source: github.com/linkerd/linkerd2
parts:
  - class: platform
    why: Its control plane and extensions serve the whole mesh.
    signs:
      - labels: {app.kubernetes.io/part-of: Linkerd}
      - labels: {linkerd.io/extension: viz}
      - labels:
          linkerd.io/control-plane-component: [destination, identity, proxy-injector, heartbeat]
      - app: [linkerd-cni]
