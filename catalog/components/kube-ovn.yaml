source: github.com/kubernetes-sigs/kubespray
parts:
  - class: agent
    why: Each node's networking needs it.
    signs:
      - kind: [DaemonSet]
        runs: [kubeovn/kube-ovn]
  - class: bootstrap
    why: They are the controller and the database of the nodes' networking.
    signs:
      - runs: [kubeovn/kube-ovn]
