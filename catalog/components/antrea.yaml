source: github.com/antrea-io/antrea
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - labels: {component: antrea-agent}
  - class: bootstrap
    why: It is the controller of the nodes' networking.
    signs:
      - labels: {component: antrea-controller}
