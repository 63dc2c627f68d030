source: github.com/cilium/cilium
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - kind: [DaemonSet]
        labels: {app.kubernetes.io/part-of: cilium}
      - kind: [DaemonSet]
        app: [cilium, cilium-envoy]
  - class: bootstrap
    why: The agents wait for the operator, and nodes wait for the agents.
    signs:
      - app: [cilium-operator]
      - app: [cilium]
        labels: {app.kubernetes.io/component: operator}
  - class: platform
    why: No node waits for Hubble.
    signs:
      - labels: {app.kubernetes.io/part-of: cilium}
      - app: [hubble-relay]
