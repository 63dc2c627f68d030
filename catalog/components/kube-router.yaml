source: github.com/kubernetes/kops
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - kind: [DaemonSet]
        app: [kube-router]
