source: github.com/kubernetes-sigs/kubespray
parts:
  - class: agent
    why: Each node's pods ask it for names.
    signs:
      - kind: [DaemonSet]
        app: [node-local-dns]
      - runs: [k8s-dns-node-cache]
