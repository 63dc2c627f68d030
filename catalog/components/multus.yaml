source: github.com/kubernetes-sigs/kubespray
parts:
  - class: agent
    why: It attaches each node's pods to their networks.
    signs:
      - kind: [DaemonSet]
        app: [multus, multus-cni]
