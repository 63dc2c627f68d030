source: github.com/kubernetes/kops
parts:
  - class: platform
    why: Any other CSI driver is known by the standard sidecars, which nothing else runs.
    signs:
      - runs: [csi-provisioner, csi-attacher, csi-node-driver-registrar]
