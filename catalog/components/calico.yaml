source: github.com/projectcalico/calico
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - app: [calico-node]
  - class: bootstrap
    why: Nodes are not ready before the operator and Typha run.
    signs:
      - app: [tigera-operator, calico-typha]
      - runs: [tigera/operator, calico/typha]
  - class: platform
    why: >-
      No node waits for these. The built-in rules put calico-kube-controllers on the control plane.
    signs:
      - app: [calico-kube-controllers, calico-apiserver]
