source: github.com/falcosecurity/charts
parts:
  - class: agent
    why: It watches the system calls of the node that it runs on.
    signs:
      - kind: [DaemonSet]
        app: [falco]
      - app: [falcosidekick, falco-talon, k8s-metacollector]
      - runs: [falcosecurity/falco]
