source: github.com/flannel-io/flannel
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - kind: [DaemonSet]
        app: [flannel]
      - runs: [flannel-io/flannel, hardened-flannel]
