source: github.com/kubereboot/charts
parts:
  - class: agent
    why: It reboots the node that it runs on.
    signs:
      - app: [kured]
